import { setImmediate as nextTurn } from 'node:timers/promises'
import { LEAST_ROLE } from '@core/access/permissions'
import type { Contract, ToolFace } from '@core/protocol/contract'
import { contracts } from '@core/protocol/operations'
import type { RefusalData } from '@core/protocol/refusal'
import type { WithImages } from '@core/protocol/tool-images'
import type { Caller } from '../operations/call'
import { tidyArguments } from './arguments'
import { fitReply } from './fit-reply'
import { jsonSchemaOf } from './json-schema'
import type { Peer } from './peer'

export const INVALID_PARAMS = -32602

type AppCaller = Extract<Caller, { kind: 'app' }>
export type CallOptions = Pick<AppCaller, 'signal' | 'ask'>

export type ToolResult = {
  content: ({ type: 'text'; text: string } | { type: 'image'; data: string; mimeType: string })[]
  structuredContent?: Record<string, unknown>
  isError?: true
}

export const TOOL_CONTRACTS = new Map(
  Object.entries<Contract>(contracts).filter((entry): entry is [string, Contract & { tool: ToolFace }] =>
    Boolean(entry[1].tool),
  ),
)

function describeTools() {
  return [...TOOL_CONTRACTS].map(([name, { input, output, scope, role, effect, tool }]) => {
    const outputSchema = jsonSchemaOf(output, 'output')
    delete outputSchema.properties?.images
    return {
      name,
      title: tool.title,
      description: `${tool.description} Needs ${scope}, role ${role ?? LEAST_ROLE[scope]}.`,
      inputSchema: jsonSchemaOf(input, 'input'),
      outputSchema,
      annotations: {
        readOnlyHint: effect === 'read',
        destructiveHint: tool.destructive ?? false,
        idempotentHint: tool.idempotent ?? effect === 'read',
        openWorldHint: tool.openWorld ?? false,
      },
    }
  })
}

let described: ReturnType<typeof describeTools> | undefined

/** The same for every app, whatever its grant. */
export function listTools() {
  return (described ??= describeTools())
}

export function refusalText({ code, message }: RefusalData): string {
  return `${code}: ${message}`
}

function refusalResult(refusal: RefusalData): ToolResult {
  return { isError: true, content: [{ type: 'text', text: refusalText(refusal) }] }
}

/** The protocol wants an unknown tool refused with a JSON-RPC error, not with a result. */
export function checkToolName(name: string): void {
  if (TOOL_CONTRACTS.has(name)) return
  const text = refusalText({ code: 'mcp.invalidInput', message: 'There is no such tool. List the tools first.' })
  throw Object.assign(new Error(text), { code: INVALID_PARAMS })
}

function fitted(name: string, reply: object, input: unknown): object {
  // A preview shows all that goes. The words after an edit are the model's own, so they can give way.
  if ('previews' in reply) return fitReply(reply, 'The writer sees them all in Scenaloom', 'before')
  const { limit, limit_chars } = (input ?? {}) as Record<string, unknown>
  // A line is rewritten from what was read, so it always comes whole.
  if (limit || limit_chars || name === 'read_script' || !TOOL_CONTRACTS.get(name)?.input.shape.limit) return reply
  return fitReply(reply, 'The same call with limit: 1 gives them all')
}

export async function callTool(peer: Peer, name: string, given: unknown, options: CallOptions): Promise<ToolResult> {
  const { input, unknown } = tidyArguments(given, listTools().find((tool) => tool.name === name)?.inputSchema ?? {})
  const outcome = await peer.runtime.run(name, input, { kind: 'app', appId: peer.appId, ...options })
  if (!outcome.ok) return refusalResult(outcome.refusal)
  const { images = [], ...reply } = outcome.value as WithImages
  // A proposal can hold a whole episode. Storing it and shortening its preview each take a turn.
  if ('previews' in reply) await nextTurn()
  const value = {
    ...fitted(name, reply, input),
    ...(unknown.length > 0 && {
      warning: `Ignored, as ${name} has no such argument: ${unknown.slice(0, 10).join(', ')}.`,
    }),
  }
  return {
    structuredContent: value,
    content: [
      { type: 'text', text: JSON.stringify(value) },
      ...images.map((image) => ({ type: 'image' as const, ...image })),
    ],
  }
}

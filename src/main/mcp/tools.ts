import { LEAST_ROLE } from '@core/access/permissions'
import type { Contract, ToolFace } from '@core/protocol/contract'
import { contracts } from '@core/protocol/operations'
import type { RefusalData } from '@core/protocol/refusal'
import type { WithImages } from '@core/protocol/tool-images'
import type { Caller } from '../operations/call'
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

export async function callTool(peer: Peer, name: string, input: unknown, options: CallOptions): Promise<ToolResult> {
  const outcome = await peer.runtime.run(name, input, { kind: 'app', appId: peer.appId, ...options })
  if (!outcome.ok) return refusalResult(outcome.refusal)
  const { images = [], ...value } = outcome.value as WithImages
  return {
    structuredContent: value,
    content: [
      { type: 'text', text: JSON.stringify(value) },
      ...images.map((image) => ({ type: 'image' as const, ...image })),
    ],
  }
}

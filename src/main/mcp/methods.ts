import { Refusal } from '@core/protocol/refusal'
import type { Question } from '../operations/call'
import { complete, type CompletionRequest } from './material/completions'
import { INSTRUCTIONS } from './instructions'
import type { Peer } from './peer'
import { getPrompt, listPrompts } from './material/prompts'
import { checkResource, listResources, readResource, RESOURCE_TEMPLATES } from './material/resources'
import { INVALID_PARAMS, listTools, refusalText } from './tools'

// What Scenaloom answers, in no SDK's terms. Each era's adapter only hands requests over.

const INTERNAL_ERROR = -32603
const REFUSED = -32000

export const serverInfo = ({ version }: Peer) => ({ name: 'scenaloom', title: 'Scenaloom', version })

export const SERVER_OPTIONS = {
  instructions: INSTRUCTIONS,
  capabilities: { tools: {}, prompts: {}, completions: {}, resources: { subscribe: true, listChanged: true } },
}

export function methodsFor(peer: Peer, resourceNotFound: number) {
  /** Outside tools, a refusal is a JSON-RPC error. A fault's own text may hold paths, so it goes only to the log. */
  async function refusing<Result>(work: Promise<Result>, uri?: string): Promise<Result> {
    try {
      return await work
    } catch (error) {
      if (!(error instanceof Refusal)) {
        peer.runtime.host.reportFault(error)
        throw Object.assign(new Error('Scenaloom ran into a fault, which is in its log.'), { code: INTERNAL_ERROR })
      }
      const isWrongName = error.code === 'mcp.notFound' || error.code === 'mcp.invalidInput'
      const code = !isWrongName ? REFUSED : uri === undefined ? INVALID_PARAMS : resourceNotFound
      throw Object.assign(new Error(refusalText(error)), { code, ...(uri !== undefined && { data: { uri } }) })
    }
  }

  return {
    listTools: () => ({ tools: listTools() }),
    listPrompts: () => ({ prompts: listPrompts(peer.runtime.host.locale()) }),
    listTemplates: () => ({ resourceTemplates: RESOURCE_TEMPLATES }),
    getPrompt: ({ params }: { params: { name: string; arguments?: Record<string, string> } }) =>
      refusing(getPrompt(peer, params.name, params.arguments)),
    listResources: ({ params }: { params?: { cursor?: string } }) => refusing(listResources(peer, params?.cursor)),
    readResource: ({ params }: { params: { uri: string } }) => refusing(readResource(peer, params.uri), params.uri),
    checkResource: (uri: string) => refusing(checkResource(peer, uri), uri),
    complete: ({ params }: { params: CompletionRequest }) => refusing(complete(peer, params)),
  }
}

/** How long a question stays open in an app. An operation stops waiting much sooner, and can pick it up again. */
export const QUESTION_MS = 5 * 60_000

/** The box is required and has no default, since some clients accept an empty form by themselves. */
export function formFor({ message, agreement }: Question) {
  const properties = { confirm: { type: 'boolean' as const, title: agreement } }
  return { message, requestedSchema: { type: 'object' as const, properties, required: ['confirm'] } }
}

export function isYes(answer: unknown): boolean {
  const { action, content } = (answer ?? {}) as { action?: unknown; content?: { confirm?: unknown } }
  return action === 'accept' && content?.confirm === true
}

/** A client that names neither kind of elicitation means forms. */
export function showsForms(capabilities: { elicitation?: { form?: unknown; url?: unknown } } | undefined): boolean {
  const kinds = capabilities?.elicitation
  return kinds !== undefined && (kinds.form !== undefined || kinds.url === undefined)
}

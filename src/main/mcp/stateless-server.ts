import { randomBytes } from 'node:crypto'
import {
  CLIENT_CAPABILITIES_META_KEY,
  createRequestStateCodec,
  inputRequired,
  INVALID_PARAMS,
  Server,
  type CallToolRequest,
  type ClientCapabilities,
  type ListToolsResult,
  type ServerContext,
  type Transport,
} from '@modelcontextprotocol/server'
import { serveStdio } from '@modelcontextprotocol/server/stdio'
import { AjvJsonSchemaValidator } from '@modelcontextprotocol/server/validators/ajv'
import { formFor, isYes, methodsFor, QUESTION_MS, SERVER_OPTIONS, serverInfo, showsForms } from './methods'
import type { Peer } from './peer'
import { watchResources } from './material/resources'
import { callTool, checkToolName, type CallOptions } from './tools'
import { WaitingCall } from './waiting-calls'

interface QuestionState {
  id: string
  subject: string
}

const jsonSchemaValidator = new AjvJsonSchemaValidator()
const states = createRequestStateCodec<QuestionState>({ key: randomBytes(32) })
/** By app, tool and arguments. They outlive a server object, which on HTTP lasts one request. */
const waiting = new Map<string, WaitingCall>()

async function callOrAsk(peer: Peer, { name, arguments: input }: CallToolRequest['params'], { mcpReq }: ServerContext) {
  checkToolName(name)
  const start = (options: CallOptions) => callTool(peer, name, input, options)
  const envelope = mcpReq.envelope as Record<string, ClientCapabilities> | undefined
  if (!showsForms(envelope?.[CLIENT_CAPABILITIES_META_KEY])) return start({ signal: mcpReq.signal })

  const key = JSON.stringify([peer.appId, name, input])
  let call = waiting.get(key)
  waiting.delete(key)
  // An answer counts only for the very question that this server signed.
  const state = mcpReq.requestState<QuestionState>()
  const answer = mcpReq.inputResponses?.confirm
  const question = call?.question
  if (answer && question && state?.id === question.id && state.subject === question.subject)
    question.answer(isYes(answer))
  // An operation that stopped waiting, but left its question open, picks the answer up when it is called again.
  if (!call || (call.isFinished && !call.question)) call = new WaitingCall(start)

  while (!call.question) {
    const result = await call.next(mcpReq.signal)
    if (result) return result
  }
  const { id, subject } = call.question
  const inputRequests = { confirm: inputRequired.elicit(formFor(call.question)) }
  waiting.set(key, call)
  setTimeout(() => waiting.get(key) === call && !call.question && waiting.delete(key), QUESTION_MS + 1000).unref()
  return inputRequired({ inputRequests, requestState: await states.mint({ id, subject }) })
}

/** A server of revision 2026-07-28, which has no handshake and no sessions. */
export function statelessServer(peer: Peer): Server {
  const requestState = { verify: (state: string, context: ServerContext) => states.verify(state, context) }
  const server = new Server(serverInfo(peer), { ...SERVER_OPTIONS, jsonSchemaValidator, requestState })
  const methods = methodsFor(peer, INVALID_PARAMS)
  server.setRequestHandler('tools/list', () => methods.listTools() as ListToolsResult)
  server.setRequestHandler('tools/call', ({ params }, context) => callOrAsk(peer, params, context))
  server.setRequestHandler('prompts/list', methods.listPrompts)
  server.setRequestHandler('prompts/get', methods.getPrompt)
  server.setRequestHandler('resources/list', methods.listResources)
  server.setRequestHandler('resources/templates/list', methods.listTemplates)
  server.setRequestHandler('resources/read', methods.readResource)
  server.setRequestHandler('completion/complete', methods.complete)
  return server
}

/** Serves that revision on a stream. The SDK passes each change on only to the subscriptions that asked for it. */
export function serveStateless(peer: Peer, transport: Transport): void {
  const create = () => {
    const server = statelessServer(peer)
    server.onclose = watchResources(peer, {
      resourcesChanged: () => void server.sendResourceListChanged().catch(() => {}),
      resourceUpdated: (uri) => void server.sendResourceUpdated({ uri }).catch(() => {}),
    })
    return server
  }
  serveStdio(create, { transport, legacy: 'reject' })
}

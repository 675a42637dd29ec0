import { Server } from '@modelcontextprotocol/sdk/server/index.js'
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js'
import {
  CallToolRequestSchema,
  CompleteRequestSchema,
  ElicitResultSchema,
  GetPromptRequestSchema,
  ListPromptsRequestSchema,
  ListResourcesRequestSchema,
  ListResourceTemplatesRequestSchema,
  ListToolsRequestSchema,
  ReadResourceRequestSchema,
  SubscribeRequestSchema,
  UnsubscribeRequestSchema,
} from '@modelcontextprotocol/sdk/types.js'
import { AjvJsonSchemaValidator } from '@modelcontextprotocol/sdk/validation/ajv-provider.js'
import type { Question } from '../operations/call'
import { formFor, isYes, methodsFor, QUESTION_MS, SERVER_OPTIONS, serverInfo, showsForms } from './methods'
import type { Peer } from './peer'
import { watchResources } from './material/resources'
import { callTool, checkToolName } from './tools'

const RESOURCE_NOT_FOUND = -32002
/** Shared, because a server that is given none takes milliseconds to build its own. */
const jsonSchemaValidator = new AjvJsonSchemaValidator()

/** Serves one session of the revisions that open with `initialize`, up to 2025-11-25, until its transport closes. */
export async function serveWithHandshake(peer: Peer, transport: Transport): Promise<void> {
  const capabilities = { ...SERVER_OPTIONS.capabilities, logging: {} }
  const server = new Server(serverInfo(peer), { ...SERVER_OPTIONS, capabilities, jsonSchemaValidator })
  const methods = methodsFor(peer, RESOURCE_NOT_FOUND)
  const subscribed = new Set<string>()

  server.setRequestHandler(ListToolsRequestSchema, methods.listTools)
  server.setRequestHandler(ListPromptsRequestSchema, methods.listPrompts)
  server.setRequestHandler(GetPromptRequestSchema, methods.getPrompt)
  server.setRequestHandler(ListResourcesRequestSchema, methods.listResources)
  server.setRequestHandler(ListResourceTemplatesRequestSchema, methods.listTemplates)
  server.setRequestHandler(ReadResourceRequestSchema, methods.readResource)
  server.setRequestHandler(CompleteRequestSchema, methods.complete)
  server.setRequestHandler(SubscribeRequestSchema, async ({ params: { uri } }) => {
    await methods.checkResource(uri)
    subscribed.add(uri)
    return {}
  })
  server.setRequestHandler(UnsubscribeRequestSchema, ({ params: { uri } }) => {
    subscribed.delete(uri)
    return {}
  })
  server.setRequestHandler(CallToolRequestSchema, ({ params }, { signal, sendRequest }) => {
    checkToolName(params.name)
    const ask = (question: Question, withdrawn = signal) =>
      sendRequest({ method: 'elicitation/create', params: formFor(question) }, ElicitResultSchema, {
        signal: withdrawn,
        timeout: QUESTION_MS,
      }).then(isYes, () => false)
    const canAsk = showsForms(server.getClientCapabilities())
    return callTool(peer, params.name, params.arguments, { signal, ...(canAsk && { ask }) })
  })

  // A client that has gone misses nothing by not being told.
  const ignore = () => {}
  server.oninitialized = () => {
    server.onclose ??= watchResources(peer, {
      resourcesChanged: () => void server.sendResourceListChanged().catch(ignore),
      resourceUpdated: (uri) => void (subscribed.has(uri) && server.sendResourceUpdated({ uri }).catch(ignore)),
    })
  }
  await server.connect(transport)
}

// Shared by the unit tests and the end-to-end tests, so it depends on neither's runner.
// oxlint-disable typescript/no-explicit-any -- it stands for either SDK's client, and for any tool's result

export interface ClientOptions {
  /** The 1.x client, or the 2.x client pinned to 2026-07-28. */
  era?: 'handshake' | 'stateless'
  /** Lets the client show questions: true, false, or a function from the question to either or to a whole reply. */
  answer?: boolean | ((question: any) => unknown)
}

const sdkOf = (era: ClientOptions['era'], earlier: () => Promise<unknown>): Promise<any> =>
  era === 'stateless' ? import('@modelcontextprotocol/client') : earlier()

export async function httpTransport({ url, headers }: { url: string; headers: object }, era: ClientOptions['era']) {
  const sdk = await sdkOf(era, () => import('@modelcontextprotocol/sdk/client/streamableHttp.js'))
  return new sdk.StreamableHTTPClientTransport(new URL(url), { requestInit: { headers } })
}

/** Connects a real client, which checks each result against its tool's output schema. */
export async function openClient(transport: unknown, { era, answer }: ClientOptions = {}) {
  const { Client } = await sdkOf(era, () => import('@modelcontextprotocol/sdk/client/index.js'))
  const client = new Client(
    { name: 'test-client', version: '1.0.0' },
    {
      capabilities: answer === undefined ? {} : { elicitation: { form: {} } },
      ...(era === 'stateless' && { versionNegotiation: { mode: { pin: '2026-07-28' } } }),
    },
  )
  const questions: any[] = []
  const notifications: any[] = []
  client.fallbackNotificationHandler = async (notification: unknown) => void notifications.push(notification)
  if (answer !== undefined) {
    const { ElicitRequestSchema } = await import('@modelcontextprotocol/sdk/types.js')
    client.setRequestHandler(era === 'stateless' ? 'elicitation/create' : ElicitRequestSchema, async (request: any) => {
      questions.push(request.params)
      const reply = typeof answer === 'function' ? await answer(request.params) : answer
      return typeof reply === 'boolean' ? { action: 'accept', content: { confirm: reply } } : reply
    })
  }
  await client.connect(transport)

  let listed: Promise<unknown> | undefined
  /** The whole tool result. */
  async function raw(name: string, input = {}, options?: { signal: AbortSignal }): Promise<any> {
    await (listed ??= client.listTools())
    const request = { name, arguments: input }
    return era === 'stateless' ? client.callTool(request, options) : client.callTool(request, undefined, options)
  }

  return {
    /** The SDK's own client, for resources and prompts. */
    client,
    questions,
    notifications,
    raw,
    /** The structured result. A refusal is thrown, with its text as the message. */
    async call(name: string, input = {}): Promise<any> {
      const result = await raw(name, input)
      if (result.isError) throw new Error(result.content[0].text)
      return result.structuredContent
    },
    /** The text of the refusal, `CODE: Message`. Throws if the call went through. */
    async refusal(name: string, input = {}): Promise<string> {
      const result = await raw(name, input)
      if (!result.isError || result.structuredContent)
        throw new Error(`${name} was not refused: ${result.content[0].text}`)
      return result.content[0].text
    },
    close: (): Promise<void> => client.close(),
  }
}

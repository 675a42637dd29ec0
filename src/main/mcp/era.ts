const VERSION_KEY = 'io.modelcontextprotocol/protocolVersion'

/** From revision 2026-07-28 on, each request names its revision. Telling so here spares loading both SDKs. */
export function namesItsRevision(message: unknown): boolean {
  return (
    (message as { params?: { _meta?: Record<string, unknown> } } | null)?.params?._meta?.[VERSION_KEY] !== undefined
  )
}

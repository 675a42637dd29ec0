type Fields = Record<string, string | number | boolean | undefined>

export interface Log {
  info(event: string, fields?: Fields): void
  error(event: string, error: unknown, fields?: Fields): void
}

/** One JSON object a line. Callers pass ids and numbers: never a token, a URL as it was asked for, or a writer's words. */
export function createLog(write: (line: string) => void): Log {
  const entry = (level: string, event: string, fields?: Fields) =>
    write(`${JSON.stringify({ time: new Date().toISOString(), level, event, ...fields })}\n`)
  return {
    info: (event, fields) => entry('info', event, fields),
    error: (event, error, fields) => entry('error', event, { ...fields, error: describe(error) }),
  }
}

/** A refused connection to a name with several addresses has a code and no message. */
export function describe(error: unknown): string {
  return error instanceof Error ? error.message || String((error as { code?: string }).code) : 'Unknown error'
}

/** An error for the log: its kind and where it arose. The message is left out, since it may quote a manuscript or a token. */
export function describeFault(error: unknown): string {
  if (!(error instanceof Error)) return `A ${typeof error} was thrown`
  const { code, errstr, syscall } = error as NodeJS.ErrnoException & { errstr?: string }
  const frames = (error.stack ?? '').replace(error.message, '').split('\n')
  const kind = [error.name, code, errstr, syscall].filter(Boolean).join(' ')
  return [kind, ...frames.filter((line) => /^\s+at .*:\d+:\d+\)?$/.test(line))].join('\n')
}

export interface ServerAddress {
  /** Without a closing slash. */
  url: string
  /** Whether passwords and manuscripts would cross a network in the clear. */
  exposed: boolean
  /** The code of an invitation link. */
  code: string | undefined
}

const ADDRESS =
  /^(?:(https?):\/\/)?(\[[\da-f:]+\]|[\p{L}\p{N}_.-]+)(?::(\d{1,5}))?((?:\/[\w.~%-]+)*?)(?:\/join)?\/*(?:#([\w-]*))?$/iu
const LOOPBACK = /^(?:localhost|127(?:\.\d{1,3}){3}|\[::1\])$/

/** Reads a server's address or an invitation link as people paste it. With no scheme it is HTTPS, except on loopback. */
export function parseAddress(text: string): ServerAddress | undefined {
  const match = text.length <= 500 && ADDRESS.exec(text.trim().replace(/^<(.*)>$/, '$1'))
  if (!match) return undefined
  const [, givenScheme, name, port, path, code] = match
  const host = name!.toLowerCase()
  const scheme = givenScheme?.toLowerCase() ?? (LOOPBACK.test(host) ? 'http' : 'https')
  const isUsualPort = port === undefined || Number(port) === (scheme === 'https' ? 443 : 80)
  return {
    url: `${scheme}://${host}${isUsualPort ? '' : `:${port}`}${path}`,
    exposed: scheme === 'http' && !LOOPBACK.test(host),
    code: code || undefined,
  }
}

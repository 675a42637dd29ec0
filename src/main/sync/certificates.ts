import { getCACertificates, setDefaultCACertificates } from 'node:tls'

let trustsSystem = false

export function isAboutCertificate(error: unknown): boolean {
  const { code, cause } = error as { code?: unknown; cause?: { code?: unknown } }
  return /CERT|SSL|TLS|VERIFY/.test(String(cause?.code ?? code))
}

/**
 * Adds the authorities that this computer trusts, such as a studio's own, to Node's. Reading them is slow, so it waits
 * for a certificate that Node does not know. Returns whether it is worth trying again.
 */
export function widenTrustAfter(error: unknown): boolean {
  if (trustsSystem || !isAboutCertificate(error)) return false
  setDefaultCACertificates([...getCACertificates(), ...getCACertificates('system')])
  return (trustsSystem = true)
}

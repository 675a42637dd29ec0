import { SCHEMA_VERSION } from '@core/document/stored-meta'

/** A client deletes what its schema does not know, so everyone on a server has the server's. */
export function schemaMismatch(claimed: string | null | undefined): 'appTooOld' | 'serverTooOld' | undefined {
  const version = Number(claimed ?? 1)
  if (version === SCHEMA_VERSION) return undefined
  return version > SCHEMA_VERSION ? 'serverTooOld' : 'appTooOld'
}

/** Why the app is not in touch with the server, or `online`. */
export const CONNECTION_STATES = ['online', 'connecting', 'offline', 'signedOut', 'appTooOld', 'serverTooOld'] as const
export type ConnectionState = (typeof CONNECTION_STATES)[number]

/** `synced`: the server has confirmed everything written here, and we have everything that it told us of. */
export const SYNC_STATES = [
  'local',
  'synced',
  'syncing',
  'offline',
  'signedOut',
  'appTooOld',
  'serverTooOld',
  'tooLarge',
] as const
export type SyncState = (typeof SYNC_STATES)[number]

/** What happened to a project while the writer was not looking. It shows until they dismiss it. */
export const SHARING_NOTICES = ['keptAsVersion', 'keptAsCopy', 'ended', 'projectLimit'] as const
export type SharingNotice = (typeof SHARING_NOTICES)[number]

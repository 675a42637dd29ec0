import type { Role } from '../access/permissions'

/** Carries the app's SCHEMA_VERSION with each request and socket. A client that sends none counts as version 1. */
export const SCHEMA_HEADER = 'scenaloom-schema'

export const MIN_PASSWORD_LENGTH = 10
export const MAX_ASSET_BYTES = 100 * 2 ** 20

/** What a refused request answers with, as `{ error }`, and its HTTP status. */
export const SERVER_ERRORS = {
  invalid: 400,
  weakPassword: 400,
  signedOut: 401,
  wrongPassword: 401,
  forbidden: 403,
  codeNeeded: 403,
  badCode: 403,
  projectLimit: 403,
  notFound: 404,
  emailTaken: 409,
  alreadyMember: 409,
  idTaken: 409,
  lastOwner: 409,
  noMail: 409,
  tooLarge: 413,
  appTooOld: 426,
  serverTooOld: 426,
  tooFast: 429,
  unavailable: 503,
} as const
export type ServerErrorCode = keyof typeof SERVER_ERRORS

export class ServerError extends Error {
  readonly code: ServerErrorCode

  constructor(code: ServerErrorCode) {
    super(code)
    this.code = code
  }
}

export interface User {
  id: string
  name: string
  email: string
}

export interface Account {
  user: User
  /** A limit of null is none. */
  plan: { name: string; project_limit: number | null }
  /** How many projects count toward the limit: those that this account put on the server. */
  projects_used: number
  sends_mail: boolean
}

export interface Member extends User {
  role: Role
}

export interface Invitation {
  id: string
  email: string | null
  role: Role
  expires_at: string
}

/** Enough for a client to tell what it has yet to fetch. */
export interface ProjectState {
  id: string
  role: Role
  hidden_from_apps: boolean
  /** The last record in the feed. */
  feed_seq: number
  /** The last update in each document's log. */
  documents: Record<string, number>
  members: Member[]
}

/** Sent on the socket at /notices, which opens with one that names no projects. */
export interface Notice {
  /** Ask about these projects again, or with null about all. */
  projects: string[] | null
  /** These logs have grown. Typing causes one several times a second, so it says all that there is to know. */
  documents: [projectId: string, documentId: string, seq: number][]
}

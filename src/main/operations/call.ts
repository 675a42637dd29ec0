import type * as Y from 'yjs'
import type { z } from 'zod'
import type { ConnectedApp } from '@core/access/grant'
import type { Contracts } from '@core/protocol/contract'
import type { ProjectRow } from '../store/projects'

export interface Question {
  /** Names what is being agreed to, so that an answer to one question never counts for another. */
  subject: string
  message: string
  /** The label of the box that the writer ticks. */
  agreement: string
}

/** The transport says who is calling. */
export type Caller =
  | { kind: 'window' }
  | { kind: 'cli'; signal?: AbortSignal }
  | {
      kind: 'app'
      appId: string
      /** Aborts when the app cancels the call. */
      signal?: AbortSignal
      /** Present when the app can show the writer a question. True only for an explicit yes. */
      ask?: (question: Question, signal?: AbortSignal) => Promise<boolean>
    }

export interface OpenProject extends ProjectRow {
  /** The project's own document. */
  doc: Y.Doc
}

/** One call, as its handler sees it. */
export interface Call {
  caller: Caller
  /** The calling app with its grant as it is now. Undefined for the writer. */
  app: ConnectedApp | undefined
  /** Whether the caller may know that the project exists. */
  sees(project: ProjectRow): boolean
  /** The only way to a project: refuses one that the caller may not see, or where the role is too low. */
  project(id: string): OpenProject
  /** Like `documents.change`. With a request_id, what `work` returns is kept as the call's result in the same commit. */
  commit<Result>(work: () => Result): Result
}

export type Handlers<Table extends Contracts> = {
  [Name in keyof Table]: (
    input: z.output<Table[Name]['input']>,
    call: Call,
  ) => z.input<Table[Name]['output']> | Promise<z.input<Table[Name]['output']>>
}

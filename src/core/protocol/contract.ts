import type { z } from 'zod'
import type { Role, Scope } from '../access/permissions'

/** How an operation is shown to AI apps. */
export interface ToolFace {
  title: string
  /** For a model that has never seen the app. The scope and role that it needs are added to it. */
  description: string
  /** Whether it can change or remove existing text. */
  destructive?: boolean
  idempotent?: boolean
  /** Whether it can reach outside this machine. */
  openWorld?: boolean
}

/** The window may call every operation; the command line and AI apps only those that opt in. */
export interface Contract<Input extends z.ZodObject = z.ZodObject, Output extends z.ZodType = z.ZodType> {
  input: Input
  output: Output
  /** What an app needs, and through LEAST_ROLE the role that any caller needs in the project. */
  scope: Scope
  /** A higher role than the scope's. */
  role?: Role
  /** Whether it changes anything, and the rate limit that it counts toward. */
  effect: 'read' | 'write' | 'generation'
  cli?: true
  tool?: ToolFace
  /** Not a tool, but run for an app behind its resources, prompts and completions. */
  resource?: true
}

export type Contracts = Record<string, Contract>

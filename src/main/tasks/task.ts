import type { tasks } from './tasks'

export type Progress = (done: number) => void
export type TaskName = keyof typeof tasks
type TaskInput<Name extends TaskName> = Parameters<(typeof tasks)[Name]>[0]
type TaskResult<Name extends TaskName> = Awaited<ReturnType<(typeof tasks)[Name]>>

/** Runs long work where it cannot hold up typing, saving or the tools. Aborting rejects with the signal's reason. */
export type RunTask = <Name extends TaskName>(
  name: Name,
  input: TaskInput<Name>,
  options?: { signal?: AbortSignal; onProgress?: Progress },
) => Promise<TaskResult<Name>>

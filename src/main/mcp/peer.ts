import type { InputOf, OperationName, OutputOf } from '@core/protocol/operations'
import { unwrap } from '@core/protocol/refusal'
import type { Runtime } from '../runtime'

/** One connected app, as the transports and adapters know it. What it may do is `run`'s to decide, call by call. */
export interface Peer {
  runtime: Runtime
  appId: string
  /** Scenaloom's. */
  version: string
}

/** Runs an operation for a resource, a prompt or a completion. A refusal is thrown. */
export async function read<Name extends OperationName>(
  { runtime, appId }: Peer,
  name: Name,
  input: InputOf<Name>,
): Promise<OutputOf<Name>> {
  return unwrap(await runtime.run(name, input, { kind: 'app', appId })) as OutputOf<Name>
}

/** Every page of a list. */
export async function readPages<Page extends { next_cursor?: string }>(
  readPage: (cursor: string | undefined) => Promise<Page>,
): Promise<Page[]> {
  const pages = [await readPage(undefined)]
  while (pages.at(-1)!.next_cursor) pages.push(await readPage(pages.at(-1)!.next_cursor))
  return pages
}

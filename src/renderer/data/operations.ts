import { keepPreviousData, QueryClient, useQuery } from '@tanstack/react-query'
import type { Subject } from '@core/protocol/events'
import type { InputOf, OperationName, OutputOf } from '@core/protocol/operations'
import { unwrap } from '@core/protocol/refusal'
import type { WindowBridge } from '@core/protocol/window-bridge'

declare global {
  interface Window {
    scenaloom: WindowBridge
  }
}

/** Runs an operation in main. A refusal is thrown as a `Refusal`. */
export async function call<Name extends OperationName>(name: Name, input: InputOf<Name>): Promise<OutputOf<Name>> {
  return unwrap(await window.scenaloom.call(name, input)) as OutputOf<Name>
}

const queries = new QueryClient({
  defaultOptions: { queries: { networkMode: 'always', retry: false, refetchOnWindowFocus: false, gcTime: 10_000 } },
})

/** Asks again for every result on screen that depends on `subject`. */
export function refresh(subject: Subject): void {
  void queries.invalidateQueries({ predicate: (query) => (query.meta!.subjects as Subject[]).includes(subject) })
}

window.scenaloom.subscribe((event) => {
  if (event.type === 'changed') refresh(event.subject)
})

function queryOf<Name extends OperationName>(name: Name, input: InputOf<Name>, subjects: readonly Subject[]) {
  return { queryKey: [name, input], queryFn: () => call(name, input), meta: { subjects } }
}

/** Asks ahead, so that `useOperation` has the result when it first renders. A failure is left for that to meet. */
export function prefetch<Name extends OperationName>(
  name: Name,
  input: InputOf<Name>,
  subjects: readonly Subject[],
): Promise<void> {
  return queries.prefetchQuery(queryOf(name, input, subjects))
}

/**
 * An operation's result, asked for again whenever main says that one of `subjects` changed. With `keepPrevious`, the
 * last result stays on screen while a new input is answered.
 */
export function useOperation<Name extends OperationName>(
  name: Name,
  input: InputOf<Name>,
  subjects: readonly Subject[],
  { enabled = true, keepPrevious = false } = {},
) {
  return useQuery<OutputOf<Name>>(
    { ...queryOf(name, input, subjects), enabled, ...(keepPrevious && { placeholderData: keepPreviousData }) },
    queries,
  )
}

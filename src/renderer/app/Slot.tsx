import { type ComponentType, createElement, useEffect, useState } from 'react'
import { ErrorBoundary } from './ErrorBoundary'
import type { Loader, Slotted } from './slots'

const loaded = new WeakMap<object, unknown>()

async function fetchCode(load: () => Promise<unknown>): Promise<void> {
  loaded.set(load, await load())
}

/** For what every launch shows. Fetched in pieces, it would double the time to the first screen. */
export function atLaunch<Props>(component: ComponentType<Props>): Loader<Props> {
  const load = () => Promise.resolve(component)
  loaded.set(load, component)
  return load
}

/** Fetches code that is about to show. A failure is left for the slot to meet and report. */
export function preload(entries: { load: () => Promise<unknown> }[]): Promise<unknown> {
  return Promise.allSettled(entries.map(({ load }) => fetchCode(load)))
}

interface SlotProps<Props> {
  load: Loader<Props>
  props: Props
  /** In a bar or out of sight, there is no room for a message: a failure shows as a toast. */
  quiet?: boolean
}

/** A feature's component, once its code has come. A fault in it leaves the rest of the window working. */
export function Slot<Props extends object>({ quiet, ...slot }: SlotProps<Props>) {
  return (
    <ErrorBoundary quiet={quiet}>
      <Loaded {...slot} />
    </ErrorBoundary>
  )
}

export function Slots<Props extends object>({
  entries,
  ...slot
}: Omit<SlotProps<Props>, 'load'> & { entries: Slotted<Props>[] }) {
  return entries.map(({ id, load }) => <Slot key={id} load={load} {...slot} />)
}

// Not React's `lazy`: Suspense holds back what it reveals for 300 ms, far longer than a local file takes.
function Loaded<Props extends object>({ load, props }: SlotProps<Props>) {
  const [outcome, setOutcome] = useState<{ error?: unknown }>({})
  const component = loaded.get(load) as ComponentType<Props> | undefined
  useEffect(() => {
    if (component) return
    fetchCode(load).then(
      () => setOutcome({}),
      (error: unknown) => setOutcome({ error }),
    )
  }, [load, component])
  if (outcome.error) throw outcome.error
  return component ? createElement(component, props) : null
}

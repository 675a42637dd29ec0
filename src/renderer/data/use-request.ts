import { useState } from 'react'

/** For a form: one request at a time, and why the last one failed. */
export function useRequest() {
  const [state, setState] = useState<{ pending: boolean; error?: unknown }>({ pending: false })
  function send(request: () => Promise<unknown>): void {
    if (state.pending) return
    setState({ pending: true })
    request().then(
      () => setState({ pending: false }),
      (error: unknown) => setState({ pending: false, error }),
    )
  }
  return { ...state, send }
}

import { useSyncExternalStore } from 'react'

/** A value that the whole window shares, readable inside React and out. */
export class Store<T> {
  #value: T
  readonly #listeners = new Set<() => void>()

  constructor(value: T) {
    this.#value = value
  }

  readonly get = (): T => this.#value

  readonly set = (value: T): void => {
    if (Object.is(value, this.#value)) return
    this.#value = value
    for (const listener of this.#listeners) listener()
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener)
    return () => this.#listeners.delete(listener)
  }
}

export function useStore<T>(store: Store<T>): T {
  return useSyncExternalStore(store.subscribe, store.get)
}

/** How this window was left, such as its open panes. Losing it costs nothing, so it is no preference. */
export function rememberedStore<T>(key: string, initial: T): Store<T> {
  const saved = localStorage.getItem(key)
  const store = new Store<T>(saved === null ? initial : (JSON.parse(saved) as T))
  store.subscribe(() => localStorage.setItem(key, JSON.stringify(store.get())))
  return store
}

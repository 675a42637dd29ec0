import { type Message, type Phrase, phrase } from '@core/i18n/message'
import { Store } from '../data/store'
import { errorPhrase } from './error-phrase'

export interface Toast {
  id: number
  text: string | Phrase
  action?: { label: Message; onAction: () => unknown }
  isError?: boolean
}

const MOST_SHOWN = 3
export const toasts = new Store<readonly Toast[]>([])
let lastId = 0

function show(content: Omit<Toast, 'id'>): void {
  const wording = JSON.stringify(content.text)
  const others = toasts.get().filter((other) => other.action || JSON.stringify(other.text) !== wording)
  toasts.set([...others, { ...content, id: ++lastId }].slice(-MOST_SHOWN))
}

/** Says what just happened, for a few seconds, without taking the focus. */
export function toast(text: string | Message | Phrase, action?: Toast['action']): void {
  show({ text: typeof text === 'string' || 'message' in text ? text : phrase(text), action })
}

/** Tells the writer why something failed: `call(…).catch(showError)`. */
export function showError(error: unknown): void {
  show({ text: errorPhrase(error), isError: true })
}

export function dismissToast(id: number): void {
  toasts.set(toasts.get().filter((other) => other.id !== id))
}

import { findByKeys } from '@core/commands/keys'
import { COMMAND_LIST, COMMANDS, type CommandId } from '@core/commands/table'
import { useEffect, useEffectEvent } from 'react'
import { Store } from './store'

export const IS_MAC = navigator.userAgent.includes('Macintosh')

/** The handlers of what is on screen. Of two for one command, the later one runs. */
export const commandHandlers = new Store<readonly { id: CommandId; run: () => void }[]>([])

/** Offers a command while the component is mounted and `enabled`. Without a handler it is greyed out. */
export function useCommand(id: CommandId, handler: () => void, enabled = true): void {
  const run = useEffectEvent(handler)
  useEffect(() => (enabled ? offerCommand(id, () => run()) : undefined), [id, enabled])
}

/** `useCommand` outside React. Returns the function that withdraws the handler. */
export function offerCommand(id: CommandId, run: () => void): () => void {
  const handler = { id, run }
  commandHandlers.set([...commandHandlers.get(), handler])
  return () => commandHandlers.set(commandHandlers.get().filter((other) => other !== handler))
}

export function runCommand(id: CommandId): void {
  commandHandlers
    .get()
    .findLast((handler) => handler.id === id)
    ?.run()
}

const inTextField = () => document.activeElement?.matches('input, textarea') ?? false
const inDialog = () => document.querySelector('[data-modal]:not([data-exiting])') !== null

let composing = false

/** Runs commands from their keys, for the life of the window. */
export function listenForKeys(): void {
  addEventListener('compositionstart', () => (composing = true), true)
  for (const type of ['compositionend', 'focusout']) addEventListener(type, () => (composing = false), true)
  addEventListener('keydown', runByKeys, true)
}

function runByKeys(event: KeyboardEvent): void {
  if (event.key.length === 1 && !event.ctrlKey && !event.metaKey && !event.altKey) return
  // Windows reports AltGr, which types characters, as Ctrl+Alt.
  if (event.isComposing || (!IS_MAC && event.getModifierState('AltGraph'))) return
  const offered = commandHandlers.get().map(({ id }) => ({ id, ...COMMANDS[id] }))
  const command = findByKeys(offered, event, IS_MAC)
  if (!command || inDialog() || (command.editing && inTextField())) return
  // A handled key reaches neither the editor's keymap nor the native menu, so the command runs once.
  event.preventDefault()
  event.stopPropagation()
  runCommand(command.id)
}

export function runMenuCommand(id: string): void {
  const command = COMMAND_LIST.find((candidate) => candidate.id === id)
  if (!command || composing) return
  if (command.editing && inTextField()) {
    // A text field keeps its own history, which only this call reaches.
    if (id === 'edit.undo' || id === 'edit.redo') document.execCommand(id.replace('edit.', ''))
  } else if (!inDialog()) runCommand(command.id)
}

import type { Locale } from '../i18n/locale'
import { keyNames } from '../i18n/messages/key-names'

/** The part of a keyboard event that a shortcut depends on. */
export interface KeyPress {
  key: string
  code: string
  ctrlKey: boolean
  metaKey: boolean
  altKey: boolean
  shiftKey: boolean
}

const PUNCTUATION: Record<string, string> = {
  Backslash: '\\',
  BracketLeft: '[',
  BracketRight: ']',
  Comma: ',',
  Equal: '=',
  Minus: '-',
  Period: '.',
  Semicolon: ';',
  Slash: '/',
}

/** The names that a press can go by: what it types, and the key's place where that cannot tell. */
function namesOf({ key, code }: KeyPress): string[] {
  const typed = key === ' ' ? 'space' : key.replace(/^Arrow/, '').toLowerCase()
  // A Latin letter is what the writer sees on the key, wherever their layout puts it.
  if (/^[a-z]$/.test(typed)) return [typed]
  const place = /^(?:Key|Digit)(.)$/.exec(code)?.[1]?.toLowerCase()
  // A digit needs Shift on French keyboards, so the top row goes by place first. Other keys go by what they type.
  if (code.startsWith('Digit')) return [place!, typed]
  return Object.values(PUNCTUATION).includes(typed) ? [typed] : [typed, place ?? PUNCTUATION[code] ?? typed]
}

/** The first of `candidates` whose keys were pressed. */
export function findByKeys<T extends { keys?: string }>(
  candidates: readonly T[],
  press: KeyPress,
  mac: boolean,
): T | undefined {
  for (const name of namesOf(press)) {
    const found = candidates.find(({ keys }) => {
      const parts = keys?.split('+') ?? []
      const command = parts.includes('CmdOrCtrl')
      return (
        parts.at(-1)?.toLowerCase() === name &&
        press.metaKey === (command && mac) &&
        press.ctrlKey === ((command && !mac) || parts.includes('Ctrl')) &&
        press.altKey === parts.includes('Alt') &&
        press.shiftKey === parts.includes('Shift')
      )
    })
    if (found) return found
  }
  return undefined
}

const ARROWS = { Up: '↑', Down: '↓', Left: '←', Right: '→' }
const MAC_CAPS: Record<string, string> = { ...ARROWS, CmdOrCtrl: '⌘', Ctrl: '⌃', Alt: '⌥', Shift: '⇧', Enter: '↩' }
const CAPS: Record<string, string> = { ...ARROWS, CmdOrCtrl: 'Ctrl' }

/** What is printed on each key of an accelerator. */
export function keyCaps(keys: string, mac: boolean, locale: Locale): string[] {
  return keys.split('+').map((part) => (mac ? MAC_CAPS : CAPS)[part] ?? keyNames[part]?.[locale] ?? part)
}

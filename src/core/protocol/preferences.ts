import { z } from 'zod'
import { LOCALES } from '../i18n/locale'
import type { Contracts } from './contract'
import { nothing } from './fields'

const preferences = z.object({
  theme: z.enum(['system', 'light', 'dark']),
  language: z.enum(['system', ...LOCALES]),
  /** Whether AI apps can also connect over HTTP on this computer. */
  httpTransport: z.boolean(),
  /** The element that Enter starts at the end of dialogue. */
  afterDialogue: z.enum(['action', 'character']),
  spellCheck: z.boolean(),
  /** What the writer added to the dictionary, for every project and language. */
  ownWords: z.array(z.string()),
})
export type Preferences = z.infer<typeof preferences>

export const DEFAULT_PREFERENCES: Preferences = {
  theme: 'system',
  language: 'system',
  httpTransport: true,
  afterDialogue: 'action',
  spellCheck: true,
  ownWords: [],
}

/** What was stored, with the default for each value that is missing or was edited into nonsense. */
export function readPreferences(stored: Record<string, unknown>): Preferences {
  const valid = Object.entries(preferences.shape).flatMap(([name, field]) => {
    const { data } = field.safeParse(stored[name])
    return data === undefined ? [] : [[name, data]]
  })
  return { ...DEFAULT_PREFERENCES, ...Object.fromEntries(valid) }
}

/** Subject `preferences`. */
export const preferenceContracts = {
  /** `locale` is the language in use, also when the choice is `system`. */
  get_preferences: {
    input: nothing,
    output: preferences.extend({ locale: z.enum(LOCALES) }),
    scope: 'projects:read',
    effect: 'read',
  },
  set_preferences: { input: preferences.partial(), output: nothing, scope: 'scripts:write', effect: 'write' },
  /** The native menu greys out every other command. */
  set_menu_commands: {
    input: z.object({ enabled: z.array(z.string()) }),
    output: nothing,
    scope: 'projects:read',
    effect: 'read',
  },
} satisfies Contracts

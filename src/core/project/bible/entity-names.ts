import { oneLine } from '../../document/one-line'
import type { Phrase } from '../../i18n/message'
import { phrase } from '../../i18n/message'
import { entityNameMessages as m } from '../../i18n/messages/entity-names'
import { translate } from '../../i18n/translate'
import { Refusal } from '../../protocol/refusal'
import type { Bible } from './entities'
import { entityNamed, type EntityKind } from './entity'

const LONGEST = 100

/** Why an entry cannot have this tidy name. `ownId` is the entry that may go by it already. */
export function nameProblem({ entities }: Bible, kind: EntityKind, name: string, ownId?: string): Phrase | undefined {
  if (!name || [...name].length > LONGEST) return phrase(m.length, { most: LONGEST })
  // A cue's brackets hold an extension, so the cue would no longer name the entry.
  if (kind === 'character' && /[()（）]/.test(name)) return phrase(m.brackets)
  const holder = entityNamed(entities, kind, name)
  return holder && holder.id !== ownId ? phrase(m.taken, { name: holder.name }) : undefined
}

/** The tidy name, or a refusal. */
export function checkName(bible: Bible, kind: EntityKind, given: string, ownId?: string): string {
  const name = oneLine(given)
  const problem = nameProblem(bible, kind, name, ownId)
  if (!problem) return name
  const advice = 'Choose another name, or change an existing entry with update_entity.'
  throw new Refusal('mcp.invalidInput', `${translate('en', problem.message, problem.values)} ${advice}`, problem)
}

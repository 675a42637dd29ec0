import { finder, type Match } from '../../edits/find'
import { nameKey } from './entity'

export interface NameMatch extends Match {
  /** False where it may be an ordinary word ("Will you come?"), or is part of someone else's name. */
  sure: boolean
}

// What stands around Will, May, Mark or Hope in English when it is a verb.
const AFTER_VERB = /^ (?:I|you|we|he|she|it|they|the|this|that|there|my|your|our|do|be|anyone|someone)(?![\p{L}’'])/iu
const BEFORE_VERB = /(?<!\p{L})(?:I|YOU|WE|HE|SHE|IT|THEY) $/u
const SENTENCE_START = /(?:^|[.!?…—"“‘(\n])\s*$/
const VERB_NAMES = /^(?:will|may|mark|hope|bill|rob|chase|grant|pat|sue|nick|chuck|carry|drew|don|skip|hunt|max)$/
/** Another entry whose name holds this one is still about the same person: WILL'S MOTHER, WILL AND MARA. */
const SAME_PERSON = /['’]S\b|[&/+的]|\s(?:AND|ET|Y)\s|의\s/i

const hasCase = (text: string) => text.toUpperCase() !== text.toLowerCase()
const isLower = (text: string) => hasCase(text) && text === text.toLowerCase()
const isUpper = (text: string) => hasCase(text) && text === text.toUpperCase()

/**
 * Finds a character's name as a name: WILL and Will, never "will". In `capitals`, which is how cues and headings
 * print, any spelling counts. `others` are the names of the other characters.
 */
export function nameFinder(name: string, others: readonly string[] = []) {
  const spellings = new Set([name, name.replaceAll('’', "'"), name.replaceAll("'", '’')])
  const finders = [...spellings].map((spelling) => finder(spelling, { wholeWord: true }))
  const find = (text: string) => finders.flatMap((one) => one(text)).sort((a, b) => a.from - b.from)
  const longer = others
    .filter((other) => nameKey(other) !== nameKey(name) && find(other).length > 0 && !SAME_PERSON.test(other))
    .map((other) => finder(other, { wholeWord: true }))
  const mayBeVerb = VERB_NAMES.test(nameKey(name))

  return (text: string, capitals = false): NameMatch[] =>
    find(text)
      .filter(({ from, to }) => capitals || !isLower(text.slice(from, to)))
      .map(({ from, to }) => {
        const [before, after] = [text.slice(Math.max(0, from - 8), from), text.slice(to, to + 10)]
        const isVerb =
          mayBeVerb &&
          !capitals &&
          (BEFORE_VERB.test(before) || (SENTENCE_START.test(before) && AFTER_VERB.test(after)))
        const isOther = longer.some((other) => other(text).some((match) => match.from <= from && to <= match.to))
        return { from, to, sure: !isVerb && !isOther }
      })
}

/** `name` in the capitals of the word that it replaces. A name typed in mixed case, such as McCoy, keeps it. */
export function spellLike(found: string, name: string): string {
  if (!hasCase(found)) return name
  if (isUpper(found) || isLower(found)) return name.toUpperCase()
  if (!isUpper(name) && !isLower(name)) return name
  return name.toLowerCase().replace(/(?<=^|[\s-]|\b[od]['’])\p{L}/gu, (letter) => letter.toUpperCase())
}

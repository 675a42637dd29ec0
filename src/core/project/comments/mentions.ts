import { foldText } from '../../document/fold-text'
import { finder, type Match } from '../../edits/find'

export interface Person {
  id: string
  name: string
  email: string
}

export interface Mention extends Match {
  id: string
}

/** What may follow "@" to name this person and nobody else: the whole name, the address or the first name. */
export function handlesOf(person: Person, people: readonly Person[]): string[] {
  const spellings = ({ name, email }: Person) => [name.trim(), email, name.trim().split(/\s+/)[0]!]
  const others = people.filter(({ id }) => id !== person.id)
  const taken = new Set(others.flatMap(spellings).map(foldText))
  return [...new Set(spellings(person))].filter((handle) => handle && !taken.has(foldText(handle)))
}

/** Whether an "@" that follows this text opens a mention, and is not the middle of an email address. */
export function mayOpenMention(before: string): boolean {
  return !/[\p{sc=Latin}\d]$/u.test(before)
}

/** The people whom a comment names, in order. Where two names start alike, the longer one is meant. */
export function mentionsIn(text: string, people: readonly Person[]): Mention[] {
  if (!text.includes('@')) return []
  const found = people
    .flatMap((person) =>
      handlesOf(person, people).flatMap((handle) =>
        finder(`@${handle}`, { wholeWord: true })(text).map((match) => ({ ...match, id: person.id })),
      ),
    )
    .filter(({ from, to }) => mayOpenMention(text.charAt(from - 1)) && text[to] !== '@')
    .sort((a, b) => a.from - b.from || b.to - a.to)
  return found.filter((mention, at) => mention.from !== found[at - 1]?.from)
}

import type * as Y from 'yjs'
import { readBible } from './entities'
import { nameKey } from './entity'

/** What an entry's colour is worked out from, on every screen. */
export function hueOfName(name: string): string {
  return name.toUpperCase()
}

/** Gives a speaker the colour of their entry in the bible, under whichever of its names they speak. */
export function speakerHues(project: Y.Doc): (speaker: string) => string {
  const characters = readBible(project, []).entities.filter(({ kind }) => kind === 'character')
  const names = new Map(characters.flatMap(({ name, aliases }) => aliases.map((alias) => [nameKey(alias), name])))
  for (const { name } of characters) names.set(nameKey(name), name)
  return (speaker) => hueOfName(names.get(nameKey(speaker)) ?? speaker)
}

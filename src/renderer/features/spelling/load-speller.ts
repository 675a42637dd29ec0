import { Dictionary } from '@core/spelling/dictionary'
import type { DictionaryId } from '@core/spelling/languages'
import { Speller } from '@core/spelling/speller'

// The packages export only a loader for Node, so their files are named by path.
const FILES = import.meta.glob<string>('../../../../node_modules/dictionary-{en,en-gb,fr,es}/index.{aff,dic}', {
  query: '?url',
  import: 'default',
  eager: true,
  exhaustive: true,
})

let last: { id: DictionaryId; speller: Promise<Speller> } | undefined

/** Lets waiting keys and frames through. */
export const pause = (): Promise<unknown> => new Promise((resume) => setTimeout(resume))

/** Only the last language stays in memory. */
export function loadSpeller(id: DictionaryId): Promise<Speller> {
  if (last?.id !== id) last = { id, speller: read(id) }
  return last.speller
}

async function read(id: DictionaryId): Promise<Speller> {
  const text = async (ending: string) =>
    (await fetch(FILES[`../../../../node_modules/dictionary-${id.toLowerCase()}/index.${ending}`]!)).text()
  return new Speller(id, await Dictionary.read(await text('aff'), await text('dic'), pause))
}

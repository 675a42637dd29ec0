import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { readAll } from '../support/edits'
import type { mcpClient } from '../support/mcp'
import type { Scenaloom } from '../support/scenaloom'

type Client = Awaited<ReturnType<typeof mcpClient>>
type Find = (words: string) => object

const NOVEL = `---
title: The Salt Ledger
language: en
---

# What the tide owed

My grandmother kept accounts with the sea. She had a green ledger for it, and every evening she walked the wrack line with a pencil behind her ear and entered what had been paid in: one oar, nine feet of rope, a crate of Spanish oranges, *spoiled*. On the facing page there was only ever the one item, carried forward from year to year.

“It’s good for it,” she told the vicar. “It’s just slow.”

I was eleven the summer I was sent to her, with a cardboard suitcase and a note pinned inside my coat that I was not to read. I read it at the first station. It said that I was no trouble, which was a lie, and that it would only be until September, which turned out to be another.

She met me at the ferry. She looked at me for a good while, then at the water I had come across, and took the pencil from behind her ear.

“Name?” she said.

“You know my name.”

“It’s not for me,” said my grandmother. “It’s for the book.”

# Nine feet of rope

The house had been built from other people’s bad luck. The stairs were out of a collier, the door had *Ladies* on it in Norwegian, and my bed, when the wind was westerly, still tried to get home.

# The auditor

He came on a Tuesday, in the wrong shoes.

# Spring tides

For three days the sea brought nothing at all, and my grandmother did not like it.

# Carried forward

I have the ledger now.
`

const OTHERS = [
  ['Third Hamlet', false, 'He understudies the understudy, and flu season is coming.'],
  ['Night Ferry', true, 'Six crossings, one crew, and a passenger who never gets off.'],
] as const

/** Proposes edits to a script. `find` gives the first line that holds some words. */
export async function propose(ai: Client, project_id: string, summary: string, edits: (find: Find) => object[]) {
  const { document_hash, lines } = await readAll(ai, project_id)
  const find: Find = (words) => lines.find(({ text }) => text.includes(words))!
  return ai.call('propose_script_edits', { project_id, document_hash, summary, edits: edits(find), guard: 'lines' })
}

/** Fills the library around the sample, and adds to the sample’s bible. */
export async function seedLibrary(app: Scenaloom, ai: Client): Promise<{ script: string; novel: string }> {
  for (const [title, series, description] of OTHERS) {
    await ai.call('create_project', { title, series, description, type: 'screenplay', request_id: title })
  }
  const path = join(app.folder, 'novel.md')
  writeFileSync(path, NOVEL)
  const novel = (await app.call('import_file', { path, type: 'novel' })).project_id
  const script = (await app.call('list_library', { query: 'Ninety' })).projects[0].project_id
  const plan = async (project_id: string, summary: string, edits: object[]) =>
    ai.call('apply_project_edits', await ai.call('propose_project_edits', { project_id, summary, edits }))
  const idOf = async (name: string, kind = 'character') => {
    const { entities } = await ai.call('list_entities', { project_id: script, kind })
    return entities.find((entity: { name: string }) => entity.name === name).entity_id
  }
  const [otto, marit, signe] = [await idOf('OTTO'), await idOf('MARIT'), await idOf('SIGNE')]
  const glasses = await idOf('Reading glasses', 'prop')
  const relation = (entity_id: string, text: string, other_entity_id: string) => ({
    op: 'add_relation',
    entity_id,
    text,
    other_entity_id,
  })

  await plan(novel, 'Describe the book.', [
    { op: 'set_description', text: 'A widow keeps accounts with the sea, and means to collect.' },
  ])
  await plan(script, 'Add the glove to the bible, and who had what.', [
    { op: 'set_description', text: 'A widower hands in his wife’s things at lost property, one at a time.' },
    { op: 'add_entity', kind: 'prop', name: 'Green glove' },
    relation(otto, 'hands in', 'Green glove'),
    relation(signe, 'sat on', glasses),
    relation(marit, 'keeps', glasses),
  ])
  return { script, novel }
}

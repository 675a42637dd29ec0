import { setTimeout } from 'node:timers/promises'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { plainBlock } from '@core/document/block'
import { storedText } from '@core/document/runs'
import { blockElements, blockTexts } from '@core/document/stored-blocks'
import { applyChanges } from '@core/edits/apply'
import { until } from '../../server/testing/client'
import { testServer } from '../../server/testing/server'
import { SCRIPT, writerAt } from './testing/writers'

// The seed decides what each writer does and when cables are pulled. What has arrived by then is up to the real network.
const SEEDS = (process.env.SCENALOOM_SEEDS ?? '1').split(',').map(Number)
const STEPS = 200

let server
beforeAll(async () => (server = await testServer()))
afterAll(() => server.dispose())

function dice(seed) {
  let state = seed
  const below = (count) => Math.floor(((state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32) * count)
  return { below, pick: (list) => list[below(list.length)] }
}

const wordsIn = (text) => text.match(/w\d+w/g) ?? []
const gapsIn = (text) => [0, text.length, ...[...text.matchAll(/ /g)].map(({ index }) => index)]

test.each(SEEDS)('three writers converge and lose no word (seed %i)', async (seed) => {
  const { below, pick } = dice(seed)
  const writers = await Promise.all(['Ana', 'Ben', 'Cy'].map((name) => writerAt(server, name)))
  const [ana, ...others] = writers
  const project_id = ana.addScreenplay(SCRIPT)
  await ana.call('share_project', { project_id })
  for (const other of others) await ana.add(other, project_id, 'editor')
  for (const writer of writers) writer.app = (await writer.addApp()).caller

  const typed = []
  const deletedKnowingly = new Set()
  const newWord = () => typed[typed.push(`w${typed.length}w`) - 1]
  const withText = (block, text) => ({ ...block, runs: plainBlock(block.kind, text).runs })

  const type = ({ doc, position, text }) =>
    blockTexts(blockElements(doc)[position])[0].insert(pick(gapsIn(text)), ` ${newWord()} `)
  const split = ({ writer, doc, block, text }) => {
    const at = pick(gapsIn(text))
    const tail = { ...plainBlock('action', text.slice(at)), id: writer.runtime.newId() }
    applyChanges(doc, [
      { type: 'update', block: withText(block, text.slice(0, at)) },
      { type: 'insert', at: { side: 'after', id: block.id }, blocks: [tail] },
    ])
  }
  const join = ({ doc, blocks, position, block, text }) => {
    const previous = blocks[position - 1]
    if (!previous) return
    applyChanges(doc, [
      { type: 'update', block: withText(previous, `${storedText(previous)} ${text}`) },
      { type: 'remove', ids: [block.id] },
    ])
  }
  const move = ({ doc, blocks, block }) => {
    const target = pick(blocks)
    if (target !== block) applyChanges(doc, [{ type: 'move', at: { side: 'after', id: target.id }, ids: [block.id] }])
  }
  const remove = ({ doc, blocks, block, text }) => {
    if (blocks.length < 5) return
    for (const word of wordsIn(text)) deletedKnowingly.add(word)
    applyChanges(doc, [{ type: 'remove', ids: [block.id] }])
  }
  const aiBatch = async ({ writer }) => {
    const { document_hash, blocks } = await writer.call('read_script', { project_id }, writer.app)
    const [{ node_id, node_hash, text }, last] = [pick(blocks.slice(0, -1)), blocks.at(-1)]
    const words = [newWord(), newWord()]
    const edits = [
      { op: 'rewrite_line', node_id, node_hash, text: words[0] },
      { op: 'insert_action', node_id: last.node_id, node_hash: last.node_hash, text: words[1] },
    ]
    const applied = await writer
      .call('propose_script_edits', { project_id, document_hash, edits, guard: 'lines' }, writer.app)
      .then(({ proposal_id }) => writer.call('apply_script_edits', { proposal_id }, writer.app))
      .catch((error) => expect(error.code).toBe('mcp.scriptChanged') && undefined)
    for (const word of applied ? wordsIn(text) : words) deletedKnowingly.add(word)
  }
  const partition = async ({ writer }) => {
    writer.away = !writer.away
    if (writer.away) return writer.goOffline()
    if (below(2)) writer.restart()
    if (below(2)) writer.advanceClock(3 * 86_400_000)
    await writer.goOnline()
  }
  const pause = () => setTimeout(below(80))
  const actions = [...Array(8).fill(type), split, split, join, move, remove, aiBatch, partition, pause, pause]

  for (let step = 0; step < STEPS; step++) {
    const writer = pick(writers)
    const blocks = writer.blocks(project_id)
    const position = below(blocks.length)
    const block = blocks[position]
    await pick(actions)({ writer, doc: writer.partDoc(project_id), blocks, position, block, text: storedText(block) })
  }

  for (const writer of writers) await writer.goOnline()
  await until(async () => {
    for (const writer of writers) if ((await writer.status(project_id)) !== 'synced') return false
    return new Set(writers.map((writer) => JSON.stringify(writer.blocks(project_id)))).size === 1
  }, 'all three to agree')
  const ids = ana.blocks(project_id).map(({ id }) => id)
  expect(new Set(ids).size).toBe(ids.length)

  const inText = new Set(wordsIn(ana.lines(project_id).join(' ')))
  const offers = await Promise.all(writers.map((writer) => writer.call('list_recovered_text', { project_id })))
  const pieces = offers.flatMap((list) => list.offers).flatMap((offer) => offer.pieces)
  const recovered = new Set(pieces.flatMap(({ text }) => wordsIn(text)))
  expect(typed.filter((word) => !inText.has(word) && !deletedKnowingly.has(word) && !recovered.has(word))).toEqual([])
  expect(recovered.size).toBeGreaterThan(0)
})

import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { addShot } from '@core/project/shots'
import { hasPoppler, pdfLines } from '@formats/pdf/testing/poppler'
import { testRuntime } from '../../testing/runtime'

test.skipIf(!hasPoppler)('the PDF has every shot and every word of its note, in Chinese too', async () => {
  const world = testRuntime({ chooseSavePath: async ({ name }) => join(world.dataDir, name) })
  const project_id = world.addScreenplay('EXT. PIER - DAY\n\nGulls.\n\n.内景 茶馆 - 夜\n\n雨。', { title: 'Low Tide' })
  const episodeId = world.partKey(project_id).documentId
  const [pier, , teahouse] = world.blocks(project_id)
  const add = (id, scene, fields) =>
    addShot(world.projectDoc(project_id), id, { episodeId, scene: { id: scene.id, heading: 'GONE' } }, fields)
  const words = Array.from({ length: 120 }, (_, at) => `word${at}`)
  add('a', teahouse, { note: '林夏推门进来。', seconds: 1.5 })
  for (const id of 'bcdefg') add(id, pier, { note: id === 'b' ? words.join('\n') : '' })
  add('h', { id: 'deleted' }, { note: 'Kept' })

  const { path } = await world.call('export_storyboard', { project_id, episode_id: episodeId, stills: {} })
  expect(path).toMatch(/Low Tide – Storyboard\.pdf$/)
  const pages = pdfLines(readFileSync(path))
  const text = pages.flat().join('\n')
  expect(pages[0].slice(0, 3)).toEqual([
    'Low Tide – Storyboard 8 shots · 0:23 1.',
    '1. EXT. PIER - DAY',
    '1.1 3 s 1.2 3 s 1.3 3 s',
  ])
  expect(text.match(/word\d+/g)).toEqual(words)
  expect(text.replaceAll(' ', '')).toMatch(/2\.内景茶馆-夜Shotswithoutascene\n2\.11\.5s13s\n林夏推门进来。Kept/)
})

import { expect } from '@playwright/test'
import { generatedScript } from '@core/fountain/testing/generated-script'
import { startDisplay } from '../e2e/support/display'
import { importScript } from '../e2e/support/editor'
import { Scenaloom } from '../e2e/support/scenaloom'
import type { Benchmark, Row } from './measure'
import { cpuPerKey } from './typing.bench'

const BLOCKS = 3_000
const SCENES = BLOCKS / 15

export default (async () => {
  const display = await startDisplay()
  const rows: Row[] = []
  try {
    for (const comments of [0, SCENES]) {
      const app = new Scenaloom(display.env)
      try {
        const page = await app.launch()
        const project_id = await importScript(app, generatedScript(BLOCKS))
        for (let scene = 1; scene <= comments; scene++) {
          const anchor = { quote: `hole number ${scene} in` }
          await app.call('add_comment', { project_id, anchor, text: 'Why?', request_id: `${scene}` })
        }
        await expect(page.locator('[data-commented]')).toHaveCount(comments)
        const name = `Main-thread CPU per key, 3,000 blocks with ${comments} comments`
        rows.push({ name, unit: 'ms', ours: await cpuPerKey(page, BLOCKS) })
      } finally {
        await app.dispose()
      }
    }
  } finally {
    display.stop()
  }
  return rows
}) satisfies Benchmark

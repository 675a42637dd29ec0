import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { startDisplay } from '../e2e/support/display'
import { openScript } from '../e2e/support/editor'
import { Scenaloom } from '../e2e/support/scenaloom'
import { median, percentile, time, type Benchmark } from './measure'

/** As long as War and Peace, and wrapped like it. */
function generatedNovel(): string {
  const paragraph = `${'The ferry came in late again, and nobody on the pier said a word to\n'.repeat(4)}Oda.\n\n`
  return Array.from({ length: 365 }, (_, at) => `CHAPTER ${at + 1}\n\n${paragraph.repeat(32)}`).join('')
}

/** From the key that turns to the next chapter until the frame that shows its text is drawn. It runs in the window. */
async function turnChapter(): Promise<number> {
  const text = () => document.querySelector('[data-paper] [data-kind]')
  const [before, start] = [text(), performance.now()]
  const modifier = navigator.userAgent.includes('Macintosh') ? 'metaKey' : 'ctrlKey'
  dispatchEvent(new KeyboardEvent('keydown', { key: 'PageDown', code: 'PageDown', [modifier]: true }))
  do await new Promise(requestAnimationFrame)
  while (!text() || text() === before)
  await new Promise((drawn) => setTimeout(drawn))
  const ms = performance.now() - start
  await new Promise((idle) => requestIdleCallback(idle))
  return ms
}

export default (async () => {
  const corpus = process.env.SCENALOOM_CORPUS
  const name = corpus ? 'War and Peace' : 'a generated novel of 3 MB'
  const display = await startDisplay()
  const app = new Scenaloom(display.env)
  try {
    const path = corpus ? join(corpus, 'novels/war-and-peace.txt') : join(app.folder, 'novel.txt')
    if (!corpus) writeFileSync(path, generatedNovel())
    await app.launch()
    let project_id = ''
    const importing = await time(async () => ({ project_id } = await app.call('import_file', { path })), {
      runs: 3,
      warmUps: 0,
    })

    // After a restart, nothing of the book is in memory.
    await app.restart()
    await openScript(app, project_id)
    const { parts } = await app.call<{ parts: { number: number }[] }>('list_parts', { project_id })
    const cpuMs = () => app.electron.evaluate(({ app: electron }) => electron.getAppMetrics().reduce((sum, { cpu }) => sum + cpu.cumulativeCPUUsage! * 1000, 0))
    const cpuBefore = await cpuMs()
    const turns: number[] = []
    for (let chapter = 2; chapter <= parts.at(-1)!.number; chapter++) turns.push(await app.page.evaluate(turnChapter))
    return [
      { name: `Import ${name}`, unit: 'ms', ours: importing, target: { atMost: 5000 } },
      { name: 'Open a chapter of it, median', unit: 'ms', ours: median(turns) },
      { name: 'Open a chapter of it, mean CPU of all processes', unit: 'ms', ours: ((await cpuMs()) - cpuBefore) / turns.length },
      { name: 'Open a chapter of it, 95th percentile', unit: 'ms', ours: percentile(turns, 0.95) },
      {
        name: `Open a chapter of it, slowest of ${turns.length}`,
        unit: 'ms',
        ours: Math.max(...turns),
        target: { atMost: 100 },
      },
    ]
  } finally {
    await app.dispose()
    display.stop()
  }
}) satisfies Benchmark

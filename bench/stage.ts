// What the benchmarks share: the app, and the texts that they work on.
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { generatedScript } from '@core/fountain/testing/generated-script'
import { startDisplay } from '../e2e/support/display'
import { Scenaloom } from '../e2e/support/scenaloom'

/** A text to measure with. Each kind comes at its usual size and at many times that. */
export interface Text {
  name: string
  type: 'screenplay' | 'novel'
  isUsual: boolean
  /** Gives its file, which it may write in `folder`. */
  file: (folder: string) => string
}

export const FEATURE_BLOCKS = 3_000
/** Who speaks or is named throughout. */
export const LEADS = { screenplay: 'Wren', novel: 'Pierre' }

function written(path: string, text: string): string {
  writeFileSync(path, text)
  return path
}

export function script(blocks: number): Text & { blocks: number } {
  return {
    name: `${blocks.toLocaleString('en')} blocks`,
    type: 'screenplay',
    isUsual: blocks <= FEATURE_BLOCKS,
    blocks,
    file: (folder) => written(join(folder, `${blocks}.fountain`), generatedScript(blocks)),
  }
}

/** Chapters of 1,800 words, wrapped like War and Peace and naming the lead as often. */
function novel(chapters: number): Text {
  const paragraph = (at: number) =>
    `${'The ferry came in late again, and nobody on the pier said a word to\n'.repeat(4)}${at % 6 ? 'Oda' : LEADS.novel}.\n\n`
  const chapter = Array.from({ length: 32 }, (_, at) => paragraph(at)).join('')
  const text = () => Array.from({ length: chapters }, (_, at) => `CHAPTER ${at + 1}\n\n${chapter}`).join('')
  return {
    name: `a novel of ${chapters} chapters`,
    type: 'novel',
    isUsual: chapters <= 50,
    file: (folder) => written(join(folder, `${chapters}.txt`), text()),
  }
}

/** A file of the corpus, if that is at hand. */
export function corpusFile(path: string): string | undefined {
  const { SCENALOOM_CORPUS: corpus } = process.env
  return corpus && existsSync(join(corpus, path)) ? join(corpus, path) : undefined
}

const warAndPeace = corpusFile('novels/war-and-peace.txt')

export const SCRIPTS = [script(FEATURE_BLOCKS), script(10 * FEATURE_BLOCKS)] as const
export const NOVELS = [
  novel(50),
  { ...novel(365), ...(warAndPeace && { name: 'War and Peace', file: () => warAndPeace }) },
] as const

export async function importText(app: Scenaloom, text: Text): Promise<string> {
  return (await app.call('import_file', { path: text.file(app.folder) })).project_id
}

export async function withFolder<Result>(job: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), 'scenaloom-'))
  try {
    return await job(folder)
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
}

/** Without a window, the first command starts the app. */
export async function withApp<Result>(
  job: (app: Scenaloom) => Promise<Result>,
  { window = true } = {},
): Promise<Result> {
  const display = window ? await startDisplay() : undefined
  const app = new Scenaloom(display?.env ?? { DISPLAY: '', WAYLAND_DISPLAY: '' })
  try {
    if (window) await app.launch()
    return await job(app)
  } finally {
    await app.dispose()
    display?.stop()
  }
}

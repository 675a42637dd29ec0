import type { BlockContent } from '../document/block'
import { cachedBy } from '../document/cached-by'
import { printedText } from '../document/runs'
import { scenesInSteps, speakerOf, type Scene } from '../document/scenes'
import { finish, mapInSteps, type Steps } from '../document/steps'
import { countWords } from '../document/word-count'
import { bottomOf } from '../layout/flow'
import { isPrinted, pageMetrics } from '../layout/metrics'
import { pageAt, pagePieces, type Pagination } from '../layout/paginate'
import { isSpoken } from '../layout/speech'
import { daylightOf, type Daylight } from './daylight'

export interface SceneReport extends Scene {
  /** The label of the page that it starts on. */
  page: string
  /** Its length in eighths of a page: at least 1, and 0 once it is omitted. */
  eighths: number
  daylight: Daylight
  omitted: boolean
}

interface CharacterReport {
  name: string
  /** How many times they speak. */
  lines: number
  words: number
  /** The positions, in `scenes`, of the scenes in which they speak. */
  scenes: number[]
}

export interface LocationReport {
  name: string
  scenes: number
  eighths: Record<Daylight, number>
}

export interface ScriptReport {
  pages: number
  /** At a minute a page. */
  minutes: number
  words: number
  scenes: SceneReport[]
  /** Those with the most words first. */
  characters: CharacterReport[]
  /** Those with the most pages first. */
  locations: LocationReport[]
}

const wordsIn = cachedBy((block: BlockContent) => (isPrinted(block) ? countWords(printedText(block)) : 0))

const known = cachedBy((_pagination: Pagination): { report?: ScriptReport } => ({}))

export function scriptReport(pagination: Pagination): ScriptReport {
  return finish(reportInSteps(pagination))
}

export function* reportInSteps(pagination: Pagination): Steps<ScriptReport> {
  return (known(pagination).report ??= yield* measure(pagination))
}

function* measure(pagination: Pagination): Steps<ScriptReport> {
  const { blocks, pages } = pagination
  const shares = yield* pageShares(pagination)
  const lastPage = pages.at(-1)!.filled / pageMetrics(pagination.settings).room
  let daylight: Daylight = 'other'
  const scenes = yield* mapInSteps(yield* scenesInSteps(blocks), (scene): SceneReport => {
    const omitted = scene.block.attrs?.omitted !== undefined
    const length = shares.subarray(scene.start, scene.end).reduce((sum, share) => sum + share, 0)
    if (!omitted) daylight = daylightOf(scene.time, daylight)
    const page = pages[pageAt(pagination, { block: scene.start, offset: 0 })]!.label
    return { ...scene, page, eighths: omitted ? 0 : Math.max(1, Math.round(length * 8)), daylight, omitted }
  })
  let words = 0
  yield* mapInSteps(blocks, (block) => (words += block.attrs?.omitted ? 0 : wordsIn(block)))
  return {
    pages: pages.length,
    minutes: words > 0 ? Math.max(1, Math.round(pages.length - 1 + lastPage)) : 0,
    words,
    scenes,
    characters: charactersOf(blocks, scenes),
    locations: locationsOf(scenes),
  }
}

/** How much of a page each block takes with the space above it. */
function* pageShares(pagination: Pagination): Steps<Float64Array> {
  const { room } = pageMetrics(pagination.settings)
  const shares = new Float64Array(pagination.blocks.length)
  for (const page of pagination.pages.keys()) {
    let filled = 0
    for (const piece of pagePieces(pagination, page)) {
      const bottom = Math.max(filled, bottomOf(piece) / room)
      shares[piece.block]! += bottom - filled
      filled = bottom
    }
    yield
  }
  return shares
}

function charactersOf(blocks: readonly BlockContent[], scenes: readonly Scene[]): CharacterReport[] {
  const characters = new Map<string, CharacterReport>()
  let speaking: CharacterReport | undefined
  for (const block of blocks) {
    if (!isPrinted(block)) continue
    if (isSpoken(block)) {
      if (speaking && block.kind !== 'parenthetical') speaking.words += wordsIn(block)
      continue
    }
    const name = block.kind === 'character' ? speakerOf(block) : ''
    speaking = name ? (characters.get(name) ?? { name, lines: 0, words: 0, scenes: [] }) : undefined
    if (speaking) characters.set(name, speaking).get(name)!.lines++
  }
  scenes.forEach((scene, at) => scene.characters.forEach((name) => characters.get(name)?.scenes.push(at)))
  return [...characters.values()].sort((a, b) => b.words - a.words)
}

export function totalEighths({ eighths }: LocationReport): number {
  return eighths.day + eighths.night + eighths.other
}

function locationsOf(scenes: readonly SceneReport[]): LocationReport[] {
  const locations = new Map<string, LocationReport>()
  for (const { location: name, daylight, eighths, omitted } of scenes) {
    if (omitted || !name) continue
    const location = locations.get(name) ?? { name, scenes: 0, eighths: { day: 0, night: 0, other: 0 } }
    location.scenes++
    location.eighths[daylight] += eighths
    locations.set(name, location)
  }
  return [...locations.values()].sort((a, b) => totalEighths(b) - totalEighths(a))
}

/** As a breakdown writes it: "3/8", "2", "1 5/8". */
export function writeEighths(eighths: number): string {
  const [whole, part] = [Math.floor(eighths / 8), eighths % 8]
  return part === 0 ? String(whole) : whole === 0 ? `${part}/8` : `${whole} ${part}/8`
}

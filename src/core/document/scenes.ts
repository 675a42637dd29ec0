import { BOOKKEEPING_ATTRS, type BlockContent } from './block'
import { cachedBy } from './cached-by'
import { cueName, parseHeading, type Heading } from './headings'
import { printedText } from './runs'
import { fillSceneNumbers } from './scene-numbers'
import { mapInSteps, type Steps } from './steps'

export interface Scene<B extends BlockContent = BlockContent> extends Heading {
  number: string
  /** The heading's block. */
  block: B
  heading: string
  /** Who speaks, in order of their first line. */
  characters: string[]
  /** The index card's text: the heading's own, else the scene's first synopsis. */
  summary: string
  /** The heading's position. */
  start: number
  /** The position after its last block. */
  end: number
}

export const headingOf = cachedBy((block: BlockContent) => parseHeading(printedText(block)))
export const speakerOf = cachedBy((block: BlockContent) => cueName(printedText(block)))

/** A heading with nothing in it yet, as an empty script has, is no scene. */
export function opensScene({ kind, runs, attrs }: BlockContent): boolean {
  return (
    kind === 'scene_heading' &&
    (runs.length > 0 || Object.keys(attrs ?? {}).some((name) => !BOOKKEEPING_ATTRS.has(name)))
  )
}

/** These open a new stretch of the script, so they stay put when the scene before them moves. */
const OPENERS = new Set(['section', 'act_start', 'act_end'])

/** Where each scene lies, which is far quicker to tell than what is in it. Cached for each list of blocks. */
export const sceneRanges = cachedBy((blocks: readonly BlockContent[]): readonly SceneRange[] => {
  const starts: number[] = []
  for (let position = 0; position < blocks.length; position++) if (opensScene(blocks[position]!)) starts.push(position)
  const numbers = fillSceneNumbers(
    starts.map((start) => blocks[start]!.attrs?.number),
    starts.some((start) => blocks[start]!.attrs?.prefixed),
  )
  return starts.map((start, ordinal) => {
    return { number: numbers[ordinal]!, start, end: sceneEnd(blocks, start, starts[ordinal + 1] ?? blocks.length) }
  })
})

export type SceneRange = Pick<Scene, 'number' | 'start' | 'end'>

const findScenes = cachedBy((blocks: readonly BlockContent[]): Scene[] => {
  return sceneRanges(blocks).map(({ number, start, end }) => {
    const block = blocks[start]!
    const characters = new Set<string>()
    let summary = block.attrs?.summary
    for (let position = start + 1; position < end; position++) {
      const line = blocks[position]!
      if (line.kind === 'character' && speakerOf(line)) characters.add(speakerOf(line))
      if (line.kind === 'synopsis') summary ??= printedText(line)
    }
    const heading = printedText(block)
    return {
      number,
      block,
      heading,
      characters: [...characters],
      summary: summary ?? '',
      start,
      end,
      ...headingOf(block),
    }
  })
})

/** Cached for each list of blocks. */
export function scenesOf<B extends BlockContent>(blocks: readonly B[]): readonly Scene<B>[] {
  return findScenes(blocks) as Scene<B>[]
}

const listed = new WeakSet<readonly BlockContent[]>()

/** `scenesOf`, for a list of blocks that may be long and new. */
export function* scenesInSteps<B extends BlockContent>(blocks: readonly B[]): Steps<readonly Scene<B>[]> {
  if (!listed.has(blocks))
    yield* mapInSteps(blocks, (block) =>
      block.kind === 'character' ? speakerOf(block) : opensScene(block) && headingOf(block),
    )
  listed.add(blocks)
  return scenesOf(blocks)
}

/** The scene that holds the block at `position`, if any does. */
export function sceneAt<B extends BlockContent>(blocks: readonly B[], position: number): Scene<B> | undefined {
  return scenesOf(blocks).find((scene) => scene.start <= position && position < scene.end)
}

function sceneEnd(blocks: readonly BlockContent[], start: number, nextHeading: number): number {
  let end = nextHeading
  for (let position = nextHeading - 1; position > start; position--) {
    const { kind, runs } = blocks[position]!
    if (OPENERS.has(kind)) end = position
    else if (kind !== 'synopsis' && runs.length > 0) break
  }
  return end
}

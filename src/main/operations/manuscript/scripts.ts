import type { Block, ScriptKind } from '@core/document/block'
import { indexOf } from '@core/document/block-index'
import { blockHash } from '@core/document/hash'
import { printedText } from '@core/document/runs'
import { sceneRanges, scenesInSteps, scenesOf, type SceneRange } from '@core/document/scenes'
import { writeFountainBlocks } from '@core/fountain/write'
import { PAGE_TOKENS, pageOf, takePage } from '@core/protocol/paging'
import { notFound, Refusal } from '@core/protocol/refusal'
import type { scriptContracts } from '@core/protocol/scripts'
import type { Handlers } from '../call'
import { readEpisode } from '../parts'
import type { Services } from '../services'

function findScene(blocks: readonly Block[], number: string | number): SceneRange {
  const wanted = String(number).trim().toUpperCase()
  const scene = sceneRanges(blocks).find((candidate) => candidate.number.toUpperCase() === wanted)
  if (!scene) throw notFound('scene', 'list_scenes gives the scene numbers.')
  return scene
}

export function describeBlock(block: Block, index: number) {
  const notes = block.runs.filter((run) => run.marks?.note && !run.marks.boneyard).map((run) => run.text)
  return {
    index,
    node_id: block.id,
    node_hash: blockHash(block),
    type: block.kind as ScriptKind,
    text: printedText(block),
    ...(block.attrs?.dual && { dual: true }),
    ...(notes.length > 0 && { notes }),
  }
}

export function scriptHandlers(services: Services): Handlers<typeof scriptContracts> {
  return {
    async read_script({ project_id, episode_id, scene, from_index = 0, limit, format }, call) {
      const episode = await readEpisode(services, call, project_id, episode_id, (doc) => indexOf(doc).hashInSteps())
      const { blocks: stored, hash } = indexOf(episode.doc)
      // An empty script keeps one blank line for the caret, which is no part of its text.
      const blocks =
        stored.length === 1 && stored[0]!.runs.length === 0 && stored[0]!.kind !== 'page_break' ? [] : stored
      const range = scene === undefined ? { start: 0, end: blocks.length } : findScene(blocks, scene)
      if (from_index > range.end)
        throw new Refusal(
          'mcp.invalidInput',
          `from_index is past the end, which is at ${range.end}. Pass a smaller one.`,
        )
      const start = Math.max(from_index, range.start)
      // With Fountain, the same text is in the reply twice.
      const budget = format === 'fountain' ? PAGE_TOKENS / 2 : PAGE_TOKENS
      const candidates = blocks.slice(start, Math.min(range.end, start + 500))
      const page = takePage(candidates, 0, limit, (block, index) => describeBlock(block, start + index), budget)
      const end = start + page.length
      return {
        episode_id: episode.id,
        document_hash: hash,
        total_blocks: blocks.length,
        ...(end < range.end && { next_index: end }),
        blocks: page,
        ...(format === 'fountain' && { fountain: writeFountainBlocks(blocks.slice(start, end)) }),
      }
    },

    async list_scenes({ project_id, episode_id, ...page }, call) {
      const episode = await readEpisode(services, call, project_id, episode_id, (doc) =>
        scenesInSteps(indexOf(doc).blocks),
      )
      const { items, ...more } = pageOf(scenesOf(indexOf(episode.doc).blocks), page, (scene) => ({
        number: scene.number,
        heading: scene.heading,
        location: scene.location,
        time_of_day: scene.time,
        characters: scene.characters,
        summary: scene.summary,
        node_id: scene.block.id,
        node_hash: blockHash(scene.block),
        start_index: scene.start,
        end_index: scene.end - 1,
      }))
      return { episode_id: episode.id, scenes: items, ...more }
    },
  }
}

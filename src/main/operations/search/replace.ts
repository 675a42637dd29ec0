import { setImmediate as nextTurn } from 'node:timers/promises'
import type * as Y from 'yjs'
import type { Block } from '@core/document/block'
import { indexOf } from '@core/document/block-index'
import { storedText } from '@core/document/runs'
import { applyChanges } from '@core/edits/apply'
import { blockById, isIntact, lineOf, type Line } from '@core/edits/change'
import { phrase } from '@core/i18n/message'
import { searchMessages as m } from '@core/i18n/messages/search'
import { listParts } from '@core/project/parts'
import { blocksHolding, foldForSearch, matcherOf, replaceInRuns } from '@core/project/search'
import { notFound, Refusal } from '@core/protocol/refusal'
import type { searchContracts } from '@core/protocol/search'
import type { DocumentKey } from '../../store/updates'
import type { Call, Handlers } from '../call'
import type { SearchTexts } from './search-texts'
import type { Services } from '../services'

/** One commit rewrites about this many letters, and then typing and saving get a turn. */
const LETTERS_AT_ONCE = 4_000
/** What a block costs besides its letters. */
const BLOCK_WEIGHT = 100
const UNDOS_KEPT = 10

/** For each episode or chapter, the blocks as they were and as the replacement left them. */
type Replaced = Map<string, { earlier: Block[]; lines: Map<string, Line> }>
type ReplaceContracts = Omit<typeof searchContracts, 'search_project' | 'find_in_project'>

function* slicesOf(blocks: readonly Block[]): Generator<Block[]> {
  let [start, letters] = [0, 0]
  for (const [at, block] of blocks.entries()) {
    letters += storedText(block).length + BLOCK_WEIGHT
    if (letters < LETTERS_AT_ONCE && at < blocks.length - 1) continue
    yield blocks.slice(start, at + 1)
    ;[start, letters] = [at + 1, 0]
  }
}

export function replaceHandlers(services: Services, texts: SearchTexts): Handlers<ReplaceContracts> {
  const { documents, versions, lifetime, newId } = services
  const undos = new Map<string, Replaced>()

  /**
   * `rewrite` is asked about each block just before it is written, since anyone may type between two slices.
   * Returns the blocks that it changed, as they were left.
   */
  async function rewriteBlocks(
    call: Call,
    key: DocumentKey,
    blocks: readonly Block[],
    rewrite: (doc: Y.Doc, block: Block) => Block | undefined,
  ) {
    const lines = new Map<string, Line>()
    for (const slice of slicesOf(blocks)) {
      await nextTurn(undefined, { signal: lifetime.signal })
      await documents.changeEnded()
      call.project(key.projectId)
      const doc = documents.get(key)
      const changes = slice
        .flatMap((block) => rewrite(doc, block) ?? [])
        .map((block) => ({ type: 'update' as const, block }))
      call.commit(() => applyChanges(doc, changes))
      for (const { block } of changes) lines.set(block.id, lineOf(blockById(indexOf(doc), block.id)!))
    }
    return lines
  }

  return {
    async replace_in_project({ project_id, query, replacement }, call) {
      const { parts } = await texts.read(call, project_id)
      const [needle, find] = [foldForSearch(query.text), matcherOf(query)]
      const replaced: Replaced = new Map()
      let count = 0
      for (const { id, blocks } of parts) {
        const holding = blocksHolding(blocks, needle).map((index) => blocks[index]!)
        if (!holding.some((block) => find(storedText(block)).length > 0)) continue
        const key = { projectId: project_id, documentId: id }
        const earlier: Block[] = []
        versions.keep(key, { reason: 'before_replace' })
        const lines = await rewriteBlocks(call, key, holding, (doc, seen) => {
          const block = blockById(indexOf(doc), seen.id)
          const matches = block ? find(storedText(block)) : []
          if (!block || block.attrs?.omitted || matches.length === 0) return undefined
          count += matches.length
          earlier.push(block)
          return { ...block, runs: replaceInRuns(block.runs, matches, replacement) }
        })
        replaced.set(id, { earlier, lines })
      }
      const replacement_id = newId()
      undos.set(`${project_id} ${replacement_id}`, replaced)
      if (undos.size > UNDOS_KEPT) undos.delete(undos.keys().next().value!)
      return { replacement_id, count }
    },

    async undo_replacement({ project_id, replacement_id }, call) {
      call.project(project_id)
      const replaced = undos.get(`${project_id} ${replacement_id}`)
      if (!replaced) throw new Refusal('mcp.undoConflict', m.undoGone.en, phrase(m.undoGone))
      undos.delete(`${project_id} ${replacement_id}`)
      let kept = 0
      for (const [documentId, { earlier, lines }] of replaced) {
        const key = { projectId: project_id, documentId }
        versions.keep(key, { reason: 'before_undo' })
        await rewriteBlocks(call, key, earlier, (doc, { id, runs }) => {
          const index = indexOf(doc)
          if (isIntact(index, lines.get(id)!)) return { ...blockById(index, id)!, runs }
          kept++
          return undefined
        })
      }
      return { kept }
    },

    keep_before_replacing({ project_id, part_id }, call) {
      if (!listParts(call.project(project_id).doc).some(({ id }) => id === part_id))
        throw notFound('episode or chapter', '')
      versions.keep({ projectId: project_id, documentId: part_id }, { reason: 'before_replace' })
      return {}
    },
  }
}

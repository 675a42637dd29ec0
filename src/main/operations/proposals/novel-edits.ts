import { indexOf } from '@core/document/block-index'
import { applyInSteps } from '@core/edits/apply'
import { applyProseSplices, planProseUndo, type EditedWords } from '@core/edits/novel-apply'
import { planNovelEdits, proseSplices, type NovelPayload } from '@core/edits/novel-ops'
import { listParts } from '@core/project/parts'
import { notFound } from '@core/protocol/refusal'
import { hashPart } from '../parts'
import type { ProposalContext, ProposalKind } from './proposal-kind'

/** By its id, since chapters may have been reordered. */
function chapterOf({ services, project, partId }: ProposalContext) {
  const part = listParts(project.doc).find(({ id }) => id === partId)
  if (!part) throw notFound('chapter', 'read_novel without a chapter lists them.')
  return hashPart(services, project, part)
}

export function movedOn(baseRev: string, rev: string) {
  if (baseRev === rev) return {}
  const note =
    'The chapter has moved on since base_rev, but these edits still fit. Read it again before you propose more.'
  return { chapter_moved_on: true, note }
}

export const novelProposal = {
  *prepareApply(context, { edits, baseRev }, chosen) {
    const chapter = yield* chapterOf(context)
    const index = indexOf(chapter.doc)
    const plans = planNovelEdits(
      index,
      chosen.map((at) => edits[at]!),
    )
    return {
      documents: [chapter],
      *write() {
        const news = movedOn(baseRev, index.hash)
        const undo = applyProseSplices(chapter.doc, proseSplices(index, plans, context.author), context.services.newId)
        return { undo, result: { rev: yield* index.hashInSteps(), ...news } }
      },
    }
  },

  *prepareUndo(context, undo) {
    const chapter = yield* chapterOf(context)
    const changes = planProseUndo(chapter.doc, undo, context.services.newId)
    if (!changes) return 'Someone has since typed inside the batch’s words, or removed them.'
    return {
      documents: [chapter],
      *write() {
        yield* applyInSteps(chapter.doc, changes)
        return { rev: yield* indexOf(chapter.doc).hashInSteps() }
      },
    }
  },
} satisfies ProposalKind<NovelPayload, EditedWords[]>

import { indexOf } from '@core/document/block-index'
import { applyChanges } from '@core/edits/apply'
import { applyProseSplices, planProseUndo, type EditedWords } from '@core/edits/novel-apply'
import { planNovelEdits, proseSplices, type NovelPayload } from '@core/edits/novel-ops'
import { listParts } from '@core/project/parts'
import { notFound } from '@core/protocol/refusal'
import { openPart, type OpenPart } from '../parts'
import type { ProposalContext, ProposalKind } from './proposal-kind'

/** By its id, since chapters may have been reordered. */
function chapterOf({ services, project, partId }: ProposalContext): OpenPart {
  const part = listParts(project.doc).find(({ id }) => id === partId)
  if (!part) throw notFound('chapter', 'read_novel without a chapter lists them.')
  return openPart(services, project, part)
}

export function movedOn(baseRev: string, rev: string) {
  if (baseRev === rev) return {}
  const note =
    'The chapter has moved on since base_rev, but these edits still fit. Read it again before you propose more.'
  return { chapter_moved_on: true, note }
}

export const novelProposal = {
  prepareApply(context, { edits, baseRev }, chosen) {
    const chapter = chapterOf(context)
    const index = indexOf(chapter.doc)
    const plans = planNovelEdits(
      index,
      chosen.map((at) => edits[at]!),
    )
    return {
      documents: [chapter],
      write() {
        const news = movedOn(baseRev, index.hash)
        const undo = applyProseSplices(chapter.doc, proseSplices(index, plans, context.author), context.services.newId)
        return { undo, result: { rev: index.hash, ...news } }
      },
    }
  },

  prepareUndo(context, undo) {
    const chapter = chapterOf(context)
    const changes = planProseUndo(chapter.doc, undo, context.services.newId)
    if (!changes) return 'Someone has since typed inside the batch’s words, or removed them.'
    return {
      documents: [chapter],
      write() {
        applyChanges(chapter.doc, changes)
        return { rev: indexOf(chapter.doc).hash }
      },
    }
  },
} satisfies ProposalKind<NovelPayload, EditedWords[]>

import { indexOf } from '@core/document/block-index'
import { productionOf } from '@core/document/stored-meta'
import { withLockEffects } from '@core/edits/locked-previews'
import { planNovelEdits } from '@core/edits/novel-ops'
import { pagesOf } from '@core/layout/document-pages'
import { hasRules } from '@core/production/obey'
import type { editContracts } from '@core/protocol/edits'
import type { Handlers } from '../call'
import { movedOn } from './novel-edits'
import { openChapter, openEpisode } from '../parts'
import { Proposals } from './proposals'
import { readNovel } from '../manuscript/read-novel'
import { planForScript } from './script-edits'
import type { Services } from '../services'

export function editHandlers(services: Services): Handlers<typeof editContracts> {
  const proposals = new Proposals(services)
  return {
    propose_script_edits({ project_id, episode_id, document_hash, edits, summary, guard }, call) {
      const project = call.project(project_id)
      const episode = openEpisode(services, project, episode_id)
      const planning = { index: indexOf(episode.doc), newId: services.newId, author: call.app?.name }
      const payload = planForScript(edits, document_hash, guard === 'lines', planning)
      if (hasRules(productionOf(episode.doc)))
        payload.plans = withLockEffects(planning.index, pagesOf(episode.doc), payload.plans)
      const previews = payload.plans.map((plan) => plan.preview)
      return proposals.propose(call, { kind: 'script', project, partId: episode.id, summary, previews, payload })
    },
    apply_script_edits: ({ proposal_id }, call) => proposals.apply(call, 'script', proposal_id),
    undo_script_edits: ({ batch_id }, call) => proposals.undo(call, 'script', batch_id),

    read_novel: readNovel(services),
    propose_novel_edits({ project_id, chapter, base_rev, edits, summary }, call) {
      const project = call.project(project_id)
      const { id, doc } = openChapter(services, project, chapter)
      const previews = planNovelEdits(indexOf(doc), edits).map((plan) => plan.preview)
      const payload = { baseRev: base_rev, edits }
      const proposed = proposals.propose(call, { kind: 'novel', project, partId: id, summary, previews, payload })
      return { ...proposed, ...movedOn(base_rev, indexOf(doc).hash) }
    },
    apply_novel_edits: ({ proposal_id }, call) => proposals.apply(call, 'novel', proposal_id),
    undo_novel_edits: ({ batch_id }, call) => proposals.undo(call, 'novel', batch_id),
  }
}

import { recoveredMessages as m } from '@core/i18n/messages/recovered'
import { phrase } from '@core/i18n/message'
import { partsOf } from '@core/project/parts'
import type { recoveredContracts } from '@core/protocol/recovered'
import { Refusal } from '@core/protocol/refusal'
import { putBack } from '@core/recovery/put-back'
import { Recovery } from '../../documents/recovery'
import { listLostText, settleLostText } from '../../store/recovered'
import type { Handlers } from '../call'
import type { Services } from '../services'

export function recoveredHandlers({
  db,
  documents,
  ports,
  events,
  newId,
}: Services): Handlers<typeof recoveredContracts> {
  const changed = (projectId: string) => events.changed('recovered', projectId)
  const recovery = new Recovery(db, documents, ports, changed)
  return {
    keep_recovered_text({ project_id, part_id, lost }, call) {
      recovery.keep({ projectId: call.project(project_id).id, documentId: part_id }, lost)
      return {}
    },

    list_recovered_text: ({ project_id }, call) => ({ offers: listLostText(db, call.project(project_id).id) }),

    put_back_recovered_text({ project_id, id }, call) {
      const project = call.project(project_id)
      const offer = listLostText(db, project_id).find((one) => one.id === id)
      if (!offer)
        throw new Refusal('mcp.notFound', 'Not found: those words are no longer on offer.', phrase(m.alreadySettled))
      const { part_id } = offer
      const block_id = call.commit(() => {
        settleLostText(db, project_id, id, true)
        partsOf(project.doc).update(part_id, { removed: undefined })
        return putBack(documents.get({ projectId: project_id, documentId: part_id }), offer, newId)
      })
      changed(project_id)
      return { part_id, block_id }
    },

    dismiss_recovered_text({ project_id, id, dismissed }, call) {
      settleLostText(db, call.project(project_id).id, id, dismissed)
      changed(project_id)
      return {}
    },
  }
}

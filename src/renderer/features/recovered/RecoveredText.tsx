import { recoveredMessages as m } from '@core/i18n/messages/recovered'
import { uiMessages } from '@core/i18n/messages/ui'
import { LifeBuoy } from 'lucide-react'
import { useId } from 'react'
import { useTranslate } from '../../data/locale'
import { openPlace, type WorkspaceProps } from '../../data/navigation'
import { call, useOperation } from '../../data/operations'
import { useCanEdit } from '../../data/use-can-edit'
import { useActiveEditor } from '../../editor/active-editor'
import { Button } from '../../ui/Button'
import { showError, toast } from '../../ui/toast'
import styles from './RecoveredText.module.css'

/** Offers the writer's lost words over a corner of the page, until each is put back or dismissed. It takes no focus. */
export function RecoveredText({ projectId }: WorkspaceProps) {
  const t = useTranslate()
  const titleId = useId()
  const editor = useActiveEditor()
  const canEdit = useCanEdit(projectId)
  const project_id = projectId
  const offers = useOperation('list_recovered_text', { project_id }, ['recovered']).data?.offers ?? []
  if (offers.length === 0) return null

  const putBack = async (id: string) => {
    const { part_id, block_id } = await call('put_back_recovered_text', { project_id, id })
    openPlace({ projectId, partId: part_id, blockId: block_id })
  }
  const dismiss = async (id: string) => {
    const setDismissed = (dismissed: boolean) => call('dismiss_recovered_text', { project_id, id, dismissed })
    await setDismissed(true)
    editor?.focus()
    toast(m.dismissed, { label: uiMessages.undo, onAction: () => setDismissed(false) })
  }

  return (
    <section aria-labelledby={titleId} className={styles.card} data-pane>
      <h2 id={titleId}>
        <LifeBuoy />
        {t(m.title)}
      </h2>
      <output>{t(m.explanation)}</output>
      <ul>
        {offers.map(({ id, pieces }) => (
          <li key={id}>
            {pieces.map(({ before, text, after }, order) => (
              <blockquote key={order}>
                {before}
                <ins>{text}</ins>
                {after}
              </blockquote>
            ))}
            <div className={styles.actions}>
              {canEdit && <Button onPress={() => void putBack(id).catch(showError)}>{t(m.putBack)}</Button>}
              <Button variant="quiet" onPress={() => void dismiss(id).catch(showError)}>
                {t(m.dismiss)}
              </Button>
            </div>
          </li>
        ))}
      </ul>
    </section>
  )
}

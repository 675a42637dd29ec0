import { transferMessages as m } from '@core/i18n/messages/transfer-dialogs'
import { uiMessages } from '@core/i18n/messages/ui'
import { useTranslate } from '../../data/locale'
import { Badge } from '../../ui/Badge'
import { Button } from '../../ui/Button'
import { Dialog } from '../../ui/Dialog'
import type { ImportedFile } from './dialogs'
import styles from './library.module.css'

/** For each file, what could not be carried over or why it was refused. */
export function ImportReport({ files, onClose }: { files: ImportedFile[]; onClose: () => void }) {
  const t = useTranslate()
  const outcome = ({ projectId, notes }: ImportedFile) => {
    if (!projectId) return <Badge tone="danger">{t(m.notImported)}</Badge>
    return notes.length > 0 ? (
      <Badge tone="warning">{t(m.withNotes)}</Badge>
    ) : (
      <Badge tone="success">{t(m.importedWhole)}</Badge>
    )
  }
  return (
    <Dialog
      title={t(m.reportTitle)}
      onClose={onClose}
      footer={
        <Button variant="primary" autoFocus onPress={onClose}>
          {t(uiMessages.done)}
        </Button>
      }
    >
      {files.map((file, index) => (
        <section key={index} className={styles.report}>
          <h3>
            {file.name}
            {outcome(file)}
          </h3>
          {file.notes.length > 0 && (
            <ul>
              {file.notes.map(({ message, values }, line) => (
                <li key={line}>{t(message, values)}</li>
              ))}
            </ul>
          )}
        </section>
      ))}
      <p className={styles.muted}>{t(m.originalsKept)}</p>
    </Dialog>
  )
}

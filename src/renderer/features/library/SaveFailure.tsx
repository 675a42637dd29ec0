import { libraryMessages as m } from '@core/i18n/messages/library'
import { uiMessages } from '@core/i18n/messages/ui'
import { useTranslate } from '../../data/locale'
import { call, useOperation } from '../../data/operations'
import { Banner } from '../../ui/Banner'
import { Button } from '../../ui/Button'
import { showError, toast } from '../../ui/toast'
import { announceSaved } from './ExportDialog'

const retry = () => void call('retry_saving', {}).then(({ saved }) => saved || toast(m.stillFailing), showError)
const saveCopy = () => void call('save_copy', {}).then(announceSaved, showError)

/** Stays on every screen for as long as text cannot be written to the disk. */
export function SaveFailure() {
  const t = useTranslate()
  const reason = useOperation('get_storage_status', {}, ['storage']).data?.failure
  if (reason === undefined) return null
  const actions = (
    <>
      <Button onPress={retry}>{t(uiMessages.retry)}</Button>
      <Button variant="primary" onPress={saveCopy}>
        {t(m.saveCopy)}
      </Button>
    </>
  )
  return (
    <Banner tone="danger" title={t(m.saveFailed)} actions={actions}>
      {t(m.saveFailedNote)} {t(reason.message, reason.values)}
    </Banner>
  )
}

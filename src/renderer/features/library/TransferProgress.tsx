import { transferMessages as m } from '@core/i18n/messages/transfer-dialogs'
import { uiMessages } from '@core/i18n/messages/ui'
import type { OutputOf } from '@core/protocol/operations'
import { useEffect, useState } from 'react'
import { useTranslate } from '../../data/locale'
import { call, useOperation } from '../../data/operations'
import { Button } from '../../ui/Button'
import { ProgressBar } from '../../ui/ProgressBar'
import { showError } from '../../ui/toast'
import { ToastCard } from '../../ui/Toasts'
import styles from './library.module.css'

/** A file that is done sooner shows nothing. */
const PATIENCE_MS = 400

export function TransferProgress() {
  const { data } = useOperation('list_transfers', {}, ['transfers'])
  return data?.transfers.map((transfer) => <Transfer key={transfer.transfer_id} {...transfer} />)
}

function Transfer({ transfer_id, direction, file_name, progress }: OutputOf<'list_transfers'>['transfers'][number]) {
  const t = useTranslate()
  const [isLong, setLong] = useState(false)
  useEffect(() => {
    const timer = setTimeout(() => setLong(true), PATIENCE_MS)
    return () => clearTimeout(timer)
  }, [])
  if (!isLong) return null
  const label = t(direction === 'import' ? m.importing : m.exporting, { name: file_name })
  return (
    <ToastCard>
      <div className={styles.transfer}>
        <span>{label}</span>
        <ProgressBar label={label} value={progress || undefined} />
      </div>
      <Button variant="quiet" onPress={() => void call('cancel_transfer', { transfer_id }).catch(showError)}>
        {t(uiMessages.cancel)}
      </Button>
    </ToastCard>
  )
}

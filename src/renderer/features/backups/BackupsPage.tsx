import { backupMessages as m } from '@core/i18n/messages/backups'
import { historyNames } from '@core/i18n/messages/history-names'
import { libraryMessages } from '@core/i18n/messages/library'
import type { OutputOf } from '@core/protocol/operations'
import { Archive, FolderOpen, Trash2 } from 'lucide-react'
import { useState } from 'react'
import { useLocale, useTranslate } from '../../data/locale'
import { call, useOperation } from '../../data/operations'
import { Banner, ErrorBanner } from '../../ui/Banner'
import { Button } from '../../ui/Button'
import { Dialog } from '../../ui/Dialog'
import { EmptyState } from '../../ui/EmptyState'
import { MenuItem, MoreMenu } from '../../ui/Menu'
import { Page, RowGroup, SettingRow } from '../../ui/Page'
import { RelativeTime } from '../../ui/RelativeTime'
import { showError, toast } from '../../ui/toast'
import styles from './backups.module.css'
import { RestoreDialog } from './RestoreDialog'

type Backup = OutputOf<'list_backups'>['backups'][number]

export function BackupsPage() {
  const t = useTranslate()
  const locale = useLocale()
  const { data, error } = useOperation('list_backups', {}, ['backups'])
  const [restoring, setRestoring] = useState<Backup>()
  const [doomed, setDoomed] = useState<Backup>()
  const [isBusy, setBusy] = useState(false)
  const dateOf = ({ created_at }: Backup) =>
    new Date(created_at).toLocaleString(locale, { dateStyle: 'long', timeStyle: 'short' })
  const megabytes = new Intl.NumberFormat(locale, { style: 'unit', unit: 'megabyte', maximumFractionDigits: 1 })

  const backUp = () => {
    setBusy(true)
    void call('back_up_now', {})
      .then(() => toast(m.backedUp), showError)
      .finally(() => setBusy(false))
  }
  const deleteForGood = ({ backup_id }: Backup) => {
    setDoomed(undefined)
    call('delete_backup', { backup_id }).catch(showError)
  }
  return (
    <Page
      title={t(historyNames.backups)}
      description={t(m.note)}
      actions={
        <Button isPending={isBusy} onPress={backUp}>
          {t(m.backUpNow)}
        </Button>
      }
    >
      <ErrorBanner error={error} />
      {data?.failure && (
        <Banner tone="warning" title={t(m.failed)}>
          {t(data.failure.message, data.failure.values)}
        </Banner>
      )}
      {data?.backups.length === 0 && <EmptyState icon={Archive} text={t(m.none)} />}
      {!!data?.backups.length && (
        <div>
          <RowGroup>
            {data.backups.map((backup) => (
              <SettingRow
                key={backup.backup_id}
                label={dateOf(backup)}
                description={
                  <>
                    <RelativeTime time={backup.created_at} /> · {megabytes.format(backup.bytes / 1e6)}
                  </>
                }
              >
                <Button onPress={() => setRestoring(backup)}>{t(m.restore)}</Button>
                <MoreMenu name={dateOf(backup)}>
                  <MenuItem
                    icon={FolderOpen}
                    label={t(m.showFile)}
                    onAction={() => void call('show_backup', { backup_id: backup.backup_id }).catch(showError)}
                  />
                  <MenuItem
                    danger
                    icon={Trash2}
                    label={t(libraryMessages.deleteForGood)}
                    onAction={() => setDoomed(backup)}
                  />
                </MoreMenu>
              </SettingRow>
            ))}
          </RowGroup>
          <p className={styles.footnote}>{t(m.sameDisk)}</p>
        </div>
      )}
      {restoring && (
        <RestoreDialog
          backupId={restoring.backup_id}
          date={dateOf(restoring)}
          onClose={() => setRestoring(undefined)}
        />
      )}
      {doomed && (
        <Dialog
          size="small"
          title={t(m.deleteQuestion, { date: dateOf(doomed) })}
          action={{ label: t(libraryMessages.deleteForGood), danger: true, onAction: () => deleteForGood(doomed) }}
          onClose={() => setDoomed(undefined)}
        >
          <p>{t(m.deleteWarning)}</p>
        </Dialog>
      )}
    </Page>
  )
}

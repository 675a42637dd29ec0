import { repairMessages as m } from '@core/i18n/messages/storage'
import { uiMessages } from '@core/i18n/messages/ui'
import { useLocale, useTranslate } from '../../data/locale'
import { call, useOperation } from '../../data/operations'
import { Banner } from '../../ui/Banner'
import { Button } from '../../ui/Button'
import { showError } from '../../ui/toast'

/** Stays on every screen, and over restarts, until the writer has read it. */
export function RepairNotice() {
  const t = useTranslate()
  const locale = useLocale()
  const repair = useOperation('list_repairs', {}, ['storage']).data?.repairs[0]
  if (!repair) return null
  const { file, writing_lost, apps_lost, credits_lost, backup_at } = repair
  const date = backup_at && new Date(backup_at).toLocaleString(locale, { dateStyle: 'long', timeStyle: 'short' })
  const sentences = [
    !writing_lost ? t(m.whole) : date ? t(m.fromBackup, { date }) : t(m.noBackup),
    apps_lost && t(m.appsLost),
    credits_lost && t(m.creditsLost),
  ]
  const actions = (
    <>
      <Button onPress={() => void call('show_damaged_file', { file }).catch(showError)}>{t(m.showFile)}</Button>
      <Button onPress={() => void call('dismiss_repair', { file }).catch(showError)}>{t(uiMessages.close)}</Button>
    </>
  )
  return (
    <Banner tone="warning" title={t(m.title)} actions={actions}>
      {sentences.filter(Boolean).join(' ')}
    </Banner>
  )
}

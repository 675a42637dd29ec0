import { commandMessages } from '@core/i18n/messages/commands'
import { useTranslate } from '../data/locale'
import { Page } from '../ui/Page'
import { SETTINGS_SECTIONS } from './settings-sections'
import { Slots } from './Slot'

export function SettingsPage() {
  const t = useTranslate()
  return (
    <Page title={t(commandMessages.settings)}>
      <Slots entries={SETTINGS_SECTIONS} props={{}} />
    </Page>
  )
}

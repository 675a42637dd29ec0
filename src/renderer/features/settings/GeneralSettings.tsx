import { LOCALE_NAMES, LOCALES } from '@core/i18n/locale'
import { commandMessages } from '@core/i18n/messages/commands'
import { editorMessages } from '@core/i18n/messages/editor'
import { elementNames } from '@core/i18n/messages/element-names'
import { settingsMessages as m } from '@core/i18n/messages/settings'
import { Monitor, Moon, Sun } from 'lucide-react'
import { useTranslate } from '../../data/locale'
import { setPreferences, usePreferences } from '../../data/preferences'
import { Segmented } from '../../ui/Choice'
import { RowGroup, Section, SettingRow } from '../../ui/Page'
import { Select } from '../../ui/Select'
import { showError } from '../../ui/toast'
import styles from './settings.module.css'

export function GeneralSettings() {
  const t = useTranslate()
  const preferences = usePreferences()
  const system = { id: 'system', label: t(commandMessages.themeSystem) } as const
  return (
    <Section title={t(m.general)}>
      <RowGroup>
        <SettingRow label={t(commandMessages.appearance)} description={t(m.themeNote)}>
          <Segmented
            hideLabel
            label={t(commandMessages.appearance)}
            options={[
              { ...system, icon: Monitor },
              { id: 'light', label: t(commandMessages.themeLight), icon: Sun },
              { id: 'dark', label: t(commandMessages.themeDark), icon: Moon },
            ]}
            value={preferences.theme}
            onChange={(theme) => void setPreferences({ theme }).catch(showError)}
          />
        </SettingRow>
        <SettingRow label={t(m.language)} description={t(m.languageNote)}>
          <Select
            hideLabel
            label={t(m.language)}
            className={styles.language}
            options={[system, ...LOCALES.map((id) => ({ id, label: LOCALE_NAMES[id] }))]}
            value={preferences.language}
            onChange={(language) => void setPreferences({ language }).catch(showError)}
          />
        </SettingRow>
        <SettingRow label={t(editorMessages.afterDialogue)}>
          <Segmented
            hideLabel
            label={t(editorMessages.afterDialogue)}
            options={(['action', 'character'] as const).map((id) => ({ id, label: t(elementNames[id]) }))}
            value={preferences.afterDialogue}
            onChange={(afterDialogue) => void setPreferences({ afterDialogue }).catch(showError)}
          />
        </SettingRow>
      </RowGroup>
    </Section>
  )
}

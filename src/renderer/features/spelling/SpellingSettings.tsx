import { spellingMessages as m } from '@core/i18n/messages/spelling'
import { X } from 'lucide-react'
import { useTranslate } from '../../data/locale'
import { setPreferences, usePreferences } from '../../data/preferences'
import { IconButton } from '../../ui/Button'
import { RowGroup, Section, SettingRow } from '../../ui/Page'
import { showError } from '../../ui/toast'
import { Switch } from '../../ui/Toggle'
import styles from './spelling.module.css'

export function SpellingSettings() {
  const t = useTranslate()
  const { spellCheck, ownWords, locale } = usePreferences()
  const forget = (word: string) =>
    setPreferences({ ownWords: ownWords.filter((other) => other !== word) }).catch(showError)
  const list = (
    <ul aria-label={t(m.ownWords)} className={styles.words}>
      {ownWords.toSorted(new Intl.Collator(locale).compare).map((word) => (
        <li key={word}>
          {word}
          <IconButton icon={X} label={t(m.forget, { word })} onPress={() => void forget(word)} />
        </li>
      ))}
    </ul>
  )
  return (
    <Section title={t(m.spelling)}>
      <RowGroup>
        <SettingRow label={t(m.underline)} description={t(m.underlineNote)}>
          <Switch
            hideLabel
            label={t(m.underline)}
            isSelected={spellCheck}
            onChange={(isOn) => void setPreferences({ spellCheck: isOn }).catch(showError)}
          />
        </SettingRow>
        <SettingRow label={t(m.ownWords)} description={ownWords.length > 0 ? list : t(m.noOwnWords)} />
      </RowGroup>
    </Section>
  )
}

import { searchMessages as m } from '@core/i18n/messages/search'
import { MAX_QUERY_LENGTH } from '@core/project/search'
import { CaseSensitive, WholeWord } from 'lucide-react'
import { useEffect, useRef, type KeyboardEvent, type ReactNode } from 'react'
import { useTranslate } from '../../data/locale'
import { useStore } from '../../data/store'
import { IconButton } from '../../ui/Button'
import field from '../../ui/field.module.css'
import { changeQuery, queryStore, replacementStore, wantedField } from './query'
import styles from './search.module.css'

/** A key that an input method used is not ours. */
const ownKeys = (onKey?: (event: KeyboardEvent) => void) => (event: KeyboardEvent) => {
  if (event.nativeEvent.isComposing) event.stopPropagation()
  else onKey?.(event)
}

interface QueryFieldProps {
  name: 'bar' | 'panel'
  label: string
  onKey?: (event: KeyboardEvent) => void
  /** Stands at the end of the field. */
  children?: ReactNode
}

export function QueryField({ name, label, onKey, children }: QueryFieldProps) {
  const t = useTranslate()
  const input = useRef<HTMLInputElement>(null)
  const { text, matchCase = false, wholeWord = false } = useStore(queryStore)
  const wanted = useStore(wantedField)
  useEffect(() => {
    if (wanted !== name) return
    wantedField.set(undefined)
    input.current!.focus()
    input.current!.select()
  }, [wanted, name])

  return (
    <div className={styles.query}>
      <input
        ref={input}
        aria-label={label}
        placeholder={label}
        spellCheck={false}
        maxLength={MAX_QUERY_LENGTH}
        value={text}
        onChange={({ target }) => changeQuery({ text: target.value })}
        onKeyDown={ownKeys(onKey)}
      />
      {children}
      <IconButton
        icon={CaseSensitive}
        label={t(m.matchCase)}
        aria-pressed={matchCase}
        onPress={() => changeQuery({ matchCase: !matchCase })}
      />
      <IconButton
        icon={WholeWord}
        label={t(m.wholeWord)}
        aria-pressed={wholeWord}
        onPress={() => changeQuery({ wholeWord: !wholeWord })}
      />
    </div>
  )
}

export function ReplacementField({ onKey }: Pick<QueryFieldProps, 'onKey'>) {
  const t = useTranslate()
  return (
    <input
      className={field.input}
      aria-label={t(m.replaceWith)}
      placeholder={t(m.replaceWith)}
      spellCheck={false}
      maxLength={MAX_QUERY_LENGTH}
      value={useStore(replacementStore)}
      onChange={({ target }) => replacementStore.set(target.value)}
      onKeyDown={ownKeys(onKey)}
    />
  )
}

import { foldText } from '@core/document/fold-text'
import { paletteMessages } from '@core/i18n/messages/palette'
import { type ReactNode, useState } from 'react'
import { Autocomplete } from 'react-aria-components/Autocomplete'
import { ListBox, ListBoxItem } from 'react-aria-components/ListBox'
import { useTranslate } from '../data/locale'
import type { Option } from './Choice'
import floating from './floating.module.css'
import styles from './Picker.module.css'
import { Popover } from './Popover'
import { SearchField } from './SearchField'

/** Typing reaches the rest. */
const MOST_SHOWN = 200

interface PickerProps {
  label: string
  /** The button that opens it. */
  trigger: ReactNode
  /** Asked for only once it is open. */
  options: () => readonly Option[]
  onPick: (id: string) => void
}

/** Chooses one of many things by typing part of its name. */
export function Picker({ trigger, onPick, ...props }: PickerProps) {
  return (
    <Popover label={props.label} trigger={trigger}>
      {({ close }) => (
        <Choices
          {...props}
          onPick={(id) => {
            close()
            onPick(id)
          }}
        />
      )}
    </Popover>
  )
}

function Choices({ label, options, onPick }: Omit<PickerProps, 'trigger'>) {
  const t = useTranslate()
  const [query, setQuery] = useState('')
  const found = options().filter((option) => foldText(option.label).includes(foldText(query.trim())))
  return (
    <Autocomplete inputValue={query} onInputChange={setQuery}>
      {/* oxlint-disable-next-line jsx-a11y/no-autofocus -- the writer has just opened it to type */}
      <SearchField label={label} autoFocus />
      <ListBox
        aria-label={label}
        className={styles.list}
        items={found.slice(0, MOST_SHOWN)}
        onAction={(id) => onPick(String(id))}
        renderEmptyState={() => <p className={styles.note}>{t(paletteMessages.nothing)}</p>}
      >
        {(option) => (
          <ListBoxItem textValue={option.label} className={floating.item}>
            <span className={floating.label}>{option.label}</span>
            {option.description && <span className={styles.note}>{option.description}</span>}
          </ListBoxItem>
        )}
      </ListBox>
    </Autocomplete>
  )
}

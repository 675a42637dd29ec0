import { uiMessages as m } from '@core/i18n/messages/ui'
import { type SyntheticEvent, useEffect, useRef, useState } from 'react'
import { flushSync } from 'react-dom'
import { Button } from 'react-aria-components/Button'
import { useTranslate } from '../data/locale'
import { classNames } from './class-names'
import styles from './InlineText.module.css'

interface InlineProps {
  label: string
  value: string
  /** Called with the trimmed text, if it changed. It may be empty only where there is a `placeholder`. */
  onChange: (value: string) => void
  placeholder?: string
  className?: string
}

/** Text that turns into a field when pressed. */
export function InlineText(props: InlineProps) {
  const t = useTranslate()
  const [editing, setEditing] = useState(false)
  const button = useRef<HTMLButtonElement>(null)
  const finish = (byKey: boolean) => {
    flushSync(() => setEditing(false))
    if (byKey) button.current?.focus()
  }
  if (editing) return <InlineInput {...props} onDone={finish} />
  const shown = props.value || (props.placeholder ?? '')
  return (
    <Button
      ref={button}
      aria-label={t(m.edit, { label: props.label, value: shown })}
      className={classNames(styles.text, !props.value && styles.placeholder, props.className)}
      onPress={() => setEditing(true)}
    >
      {shown}
    </Button>
  )
}

// The row or card around the field has its own use for these keys and presses.
const keepInside = (event: SyntheticEvent) => event.stopPropagation()

/** The field alone, for a row whose menu has Rename. Enter or leaving it keeps the text; Escape does not. */
export function InlineInput(props: InlineProps & { onDone: (byKey: boolean) => void }) {
  const { label, value, placeholder, className, onChange, onDone } = props
  const input = useRef<HTMLInputElement>(null)
  const finished = useRef(false)
  useEffect(() => {
    input.current?.focus()
    input.current?.select()
  }, [])

  const finish = (field: HTMLInputElement, key?: string) => {
    if (finished.current) return
    finished.current = true
    const text = field.value.trim()
    if (key) field.closest<HTMLElement>('[role=row]')?.focus()
    if (key !== 'Escape' && text !== value && (text || placeholder)) onChange(text)
    onDone(key !== undefined)
  }
  return (
    <input
      ref={input}
      aria-label={label}
      defaultValue={value}
      placeholder={placeholder}
      className={classNames(styles.input, className)}
      onBlur={(event) => finish(event.currentTarget)}
      onPointerDown={keepInside}
      onMouseDown={keepInside}
      onClick={keepInside}
      onKeyDown={(event) => {
        keepInside(event)
        if (event.nativeEvent.isComposing || (event.key !== 'Enter' && event.key !== 'Escape')) return
        event.preventDefault()
        finish(event.currentTarget, event.key)
      }}
    />
  )
}

import { type SyntheticEvent, useEffect, useRef } from 'react'
import { classNames } from './class-names'
import styles from './InlineInput.module.css'

interface InlineInputProps {
  label: string
  value: string
  /** Called with the trimmed text, if it changed. It may be empty only where there is a `placeholder`. */
  onChange: (value: string) => void
  placeholder?: string
  className?: string
  onDone: (byKey: boolean) => void
}

// The row or card around the field has its own use for these keys and presses.
const keepInside = (event: SyntheticEvent) => event.stopPropagation()

/** A field that stands in for a name while it is edited. Enter or leaving it keeps the text; Escape does not. */
export function InlineInput({ label, value, placeholder, className, onChange, onDone }: InlineInputProps) {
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

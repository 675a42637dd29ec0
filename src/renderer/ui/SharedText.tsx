import { checkPastedText } from '@core/document/paste-limits'
import { textSplices } from '@core/project/shared-text'
import {
  type ClipboardEvent,
  type CSSProperties,
  useEffect,
  useEffectEvent,
  useId,
  useLayoutEffect,
  useRef,
} from 'react'
import type { DocumentLink } from '../data/document-link'
import { asTyping } from '../data/documents'
import { useStore } from '../data/store'
import styles from './field.module.css'
import { showError } from './toast'

interface SharedTextProps {
  /** The document that holds the text. Give the component a `key` wherever the text can become another. */
  link: DocumentLink
  read: () => string
  write: (text: string) => void
  label: string
  hideLabel?: boolean
  placeholder?: string
  /** A placeholder that is no invitation to type, so that viewers see it too. */
  standIn?: string
  maxLength?: number
  /** It grows with its text, from this many lines. */
  rows?: number
  /** It wraps, but Enter makes no new line. */
  oneLine?: boolean
  /** In place of a field's usual frame. */
  className?: string
  /** For the field of something that the writer has just added. */
  takesFocus?: boolean
  onBlur?: () => void
}

function refuseTooMuch(event: ClipboardEvent): void {
  try {
    checkPastedText(event.clipboardData.getData('text/plain'))
  } catch (error) {
    event.preventDefault()
    showError(error)
  }
}

/** A field that several people can type in at once: their words arrive around the caret, which stays where it is. */
export function SharedText(props: SharedTextProps) {
  const {
    link,
    read,
    write,
    label,
    hideLabel,
    placeholder,
    maxLength,
    rows = 1,
    oneLine,
    className,
    takesFocus,
    onBlur,
  } = props
  const id = useId()
  const area = useRef<HTMLTextAreaElement>(null)
  const readOnly = useStore(link.readOnly)

  // Not through React's state: a key that came before the next render would write over what had just arrived.
  const catchUp = useEffectEvent(() => {
    const field = area.current!
    const text = read()
    if (text === field.value) return
    if (field !== document.activeElement) field.value = text
    for (const splice of textSplices(field.value, text).toReversed())
      field.setRangeText(splice.text, splice.from, splice.to, 'preserve')
  })
  useLayoutEffect(() => {
    const onUpdate = () => catchUp()
    onUpdate()
    link.doc.on('update', onUpdate)
    return () => link.doc.off('update', onUpdate)
  }, [link])

  useEffect(() => {
    // A popover that closes gives the focus back to its button, unless it has moved on by then.
    if (takesFocus) setTimeout(() => area.current?.focus())
  }, [takesFocus])

  const isComposing = useRef(false)
  useEffect(
    () => () => {
      if (isComposing.current) link.releaseRemote()
    },
    [link],
  )
  const compose = (starts: boolean) => {
    isComposing.current = starts
    if (starts) link.holdRemote()
    else link.releaseRemote()
  }

  const field = (
    <textarea
      ref={area}
      id={id}
      aria-label={hideLabel ? label : undefined}
      placeholder={props.standIn ?? (readOnly ? undefined : placeholder)}
      readOnly={readOnly}
      maxLength={maxLength}
      className={className ?? styles.area}
      style={{ '--rows': rows } as CSSProperties}
      onInput={({ currentTarget: { value } }) =>
        asTyping(() => write(oneLine ? value.replace(/\s*\n\s*/g, ' ') : value))
      }
      onKeyDown={(event) => {
        if (oneLine && event.key === 'Enter' && !event.nativeEvent.isComposing) event.preventDefault()
      }}
      onPaste={refuseTooMuch}
      onCompositionStart={() => compose(true)}
      onCompositionEnd={() => compose(false)}
      onBlur={onBlur}
    />
  )
  if (hideLabel) return field
  return (
    <div className={styles.field}>
      <label htmlFor={id} className={styles.label}>
        {label}
      </label>
      {field}
    </div>
  )
}

import { foldText } from '@core/document/fold-text'
import { commentMessages as m } from '@core/i18n/messages/comments'
import { uiMessages } from '@core/i18n/messages/ui'
import { MAX_COMMENT_LENGTH } from '@core/project/comments/comment-events'
import { handlesOf, mayOpenMention, mentionsIn, type Person } from '@core/project/comments/mentions'
import { useEffect, useId, useRef, useState, type KeyboardEvent } from 'react'
import { flushSync } from 'react-dom'
import { useLocale, useTranslate } from '../../data/locale'
import { useOperation } from '../../data/operations'
import { Avatar } from '../../ui/Avatar'
import { Button } from '../../ui/Button'
import field from '../../ui/field.module.css'
import floating from '../../ui/floating.module.css'
import { showError } from '../../ui/toast'
import styles from './comments.module.css'
import { drafts, usePeople } from './threads'

const MOST_OFFERED = 6

interface ComposerProps {
  projectId: string
  /** Names where the words would go, for `drafts`. */
  draft: string
  initial?: string
  label: string
  placeholder?: string
  action: string
  autoFocus?: boolean
  onPost: (text: string) => Promise<unknown>
  /** After posting, cancelling or Escape. */
  onDone?: () => void
}

/** The "@" that the caret stands after, and the people whose names go on as it does. */
function offerAt(text: string, caret: number, people: readonly Person[]) {
  const start = text.slice(0, caret).lastIndexOf('@')
  if (start < 0 || !mayOpenMention(text.charAt(start - 1))) return undefined
  const typed = ` ${foldText(text.slice(start + 1, caret))}`
  const fitting = people.filter(({ name, email }) => [name, email].some((own) => ` ${foldText(own)}`.includes(typed)))
  return fitting.length > 0 ? { start, people: fitting.slice(0, MOST_OFFERED) } : undefined
}

/** Enter posts and Shift+Enter breaks the line. In a shared project, "@" offers its people. */
export function Composer({ projectId, draft, initial = '', onPost, onDone, ...props }: ComposerProps) {
  const t = useTranslate()
  const locale = useLocale()
  const listId = useId()
  const area = useRef<HTMLTextAreaElement>(null)
  const [text, setText] = useState(drafts.get(draft) ?? initial)
  const [caret, setCaret] = useState<number>()
  const [chosen, setChosen] = useState(0)
  const [isPosting, setPosting] = useState(false)
  const people = usePeople(projectId)
  const others = people.filter((person) => !person.is_you)
  const sendsMail = useOperation('get_account', {}, ['account'], { enabled: others.length > 0 }).data?.account
    ?.sends_mail
  const offer = caret === undefined ? undefined : offerAt(text, caret, others)
  const named = (words: string, { id }: Person) => mentionsIn(words, people).some((mention) => mention.id === id)
  const mailed = sendsMail ? others.filter((person) => named(text, person) && !named(initial, person)) : []

  useEffect(() => area.current!.setSelectionRange(MAX_COMMENT_LENGTH, MAX_COMMENT_LENGTH), [])

  function change(value: string, at?: number) {
    if (value === initial) drafts.delete(draft)
    else drafts.set(draft, value)
    setText(value)
    setCaret(at)
    setChosen(0)
  }

  function mention(person: Person) {
    const head = `${text.slice(0, offer!.start)}@${handlesOf(person, people)[0] ?? person.email} `
    flushSync(() => change(head + text.slice(caret).replace(/^ /, '')))
    area.current!.setSelectionRange(head.length, head.length)
  }

  function finish() {
    change(initial)
    onDone?.()
  }

  function post() {
    if (!text.trim() || isPosting) return
    if (text === initial) return finish()
    setPosting(true)
    void onPost(text)
      .then(finish, showError)
      .finally(() => setPosting(false))
  }

  function onKeyDown(event: KeyboardEvent) {
    const { key, shiftKey, nativeEvent } = event
    const step = { ArrowDown: 1, ArrowUp: -1 }[key]
    if (nativeEvent.isComposing) return event.stopPropagation()
    if (offer && step) setChosen((chosen + step + offer.people.length) % offer.people.length)
    else if (offer && (key === 'Enter' || key === 'Tab') && !shiftKey) mention(offer.people[chosen] ?? offer.people[0]!)
    else if (offer && key === 'Escape') setCaret(undefined)
    else if (key === 'Enter' && !shiftKey) post()
    else if (key === 'Escape' && onDone) onDone()
    else return
    event.preventDefault()
    event.stopPropagation()
  }

  return (
    <div className={styles.composer}>
      <textarea
        ref={area}
        className={field.area}
        aria-label={props.label}
        placeholder={props.placeholder ?? t(others.length > 0 ? m.writeOrMention : m.write)}
        autoFocus={props.autoFocus}
        maxLength={MAX_COMMENT_LENGTH}
        readOnly={isPosting}
        aria-busy={isPosting || undefined}
        value={text}
        aria-autocomplete={others.length > 0 ? 'list' : undefined}
        aria-controls={offer && listId}
        aria-activedescendant={offer && `${listId}-${chosen}`}
        onChange={({ target }) => change(target.value, target.selectionStart)}
        onSelect={({ currentTarget }) => currentTarget.selectionStart !== caret && setCaret(undefined)}
        onBlur={() => setCaret(undefined)}
        onKeyDown={onKeyDown}
      />
      {offer && (
        // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role
        <div id={listId} role="listbox" aria-label={t(m.people)} className={styles.people}>
          {offer.people.map((person, at) => (
            <div
              key={person.id}
              id={`${listId}-${at}`}
              // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role
              role="option"
              tabIndex={-1}
              aria-selected={at === chosen}
              data-focused={at === chosen || undefined}
              className={floating.item}
              onMouseDown={(event) => {
                event.preventDefault()
                mention(person)
              }}
            >
              <span aria-hidden>
                <Avatar person={person} small />
              </span>
              {person.name}
              <small>{person.email}</small>
            </div>
          ))}
        </div>
      )}
      {text && (
        <div className={styles.buttons}>
          <small>
            {mailed.length > 0 &&
              t(m.willMail, { people: new Intl.ListFormat(locale).format(mailed.map(({ name }) => name)) })}
          </small>
          <Button variant="quiet" onPress={finish}>
            {t(uiMessages.cancel)}
          </Button>
          <Button variant="primary" isDisabled={!text.trim()} onPress={post}>
            {props.action}
          </Button>
        </div>
      )}
    </div>
  )
}

import { phrase } from '@core/i18n/message'
import { searchMessages as m } from '@core/i18n/messages/search'
import { uiMessages } from '@core/i18n/messages/ui'
import { ChevronDown, ChevronUp, Replace, X } from 'lucide-react'
import { useEffect, useTransition, type KeyboardEvent } from 'react'
import { useTranslate } from '../../data/locale'
import { call } from '../../data/operations'
import { useStore } from '../../data/store'
import type { Editor } from '../../editor/editor'
import { Button, CommandButton, IconButton } from '../../ui/Button'
import { showError, toast } from '../../ui/toast'
import type { Matches } from './matches'
import { barStore, queryStore, replacementStore } from './query'
import { QueryField, ReplacementField } from './QueryField'
import styles from './search.module.css'

/** From this many matches on, Replace all keeps a version first. */
const MANY = 10

export function FindBar({ editor, matches }: { editor: Editor; matches: Matches }) {
  const t = useTranslate()
  const readOnly = useStore(editor.link.readOnly)
  const replaces = useStore(barStore) === 'replace' && !readOnly
  const { text } = useStore(queryStore)
  const { current, count } = useStore(matches.tally)
  const [isReplacing, startReplacing] = useTransition()

  function close() {
    barStore.set('closed')
    editor.focus()
  }

  // Escape in the text closes the bar too, unless a list under the caret took it.
  useEffect(() => {
    const listening = new AbortController()
    const onKey = ({ key, isComposing }: globalThis.KeyboardEvent) => {
      if (key === 'Escape' && !isComposing && !editor.view.dom.hasAttribute('aria-controls')) barStore.set('closed')
    }
    editor.view.dom.addEventListener('keydown', onKey, { capture: true, signal: listening.signal })
    return () => listening.abort()
  }, [editor])

  async function replaceAll() {
    if (count >= MANY) await call('keep_before_replacing', { project_id: editor.projectId, part_id: editor.partId })
    toast(phrase(m.replaced, { count: await matches.replaceAll(replacementStore.get()) }))
    // Undo is the text's, and not the field's.
    if (!editor.view.isDestroyed) editor.focus()
  }

  const replace = () => matches.replace(replacementStore.get())
  const onEnter = (action: (event: KeyboardEvent) => void) => (event: KeyboardEvent) => {
    if (event.key === 'Enter') action(event)
  }

  return (
    <div className={styles.perch}>
      {/* oxlint-disable-next-line jsx-a11y/no-static-element-interactions, jsx-a11y/no-noninteractive-element-interactions */}
      <search
        data-find-bar
        aria-label={t(m.find)}
        className={styles.bar}
        onKeyDownCapture={(event) => event.key === 'Escape' && !event.nativeEvent.isComposing && close()}
      >
        <div className={styles.row}>
          <QueryField name="bar" label={t(m.find)} onKey={onEnter(({ shiftKey }) => matches.go(shiftKey ? -1 : 1))}>
            <output>{text && (current > 0 ? t(m.position, { current, count }) : t(m.found, { count }))}</output>
          </QueryField>
          <CommandButton command="search.previous" icon={ChevronUp} isDisabled={count === 0} />
          <CommandButton command="search.next" icon={ChevronDown} isDisabled={count === 0} />
          {!readOnly && (
            <IconButton
              icon={Replace}
              label={t(m.showReplace)}
              aria-pressed={replaces}
              onPress={() => barStore.set(replaces ? 'find' : 'replace')}
            />
          )}
          <IconButton icon={X} label={t(uiMessages.close)} onPress={close} />
        </div>
        {replaces && (
          <div className={styles.replace}>
            <ReplacementField onKey={onEnter(replace)} />
            <Button isDisabled={count === 0} onPress={replace}>
              {t(m.replace)}
            </Button>
            <Button
              isDisabled={count === 0}
              isPending={isReplacing}
              onPress={() => startReplacing(() => replaceAll().catch(showError))}
            >
              {t(m.replaceAll)}
            </Button>
          </div>
        )}
      </search>
    </div>
  )
}

import { spellingMessages as m } from '@core/i18n/messages/spelling'
import { readProjectInfo } from '@core/project/project-info'
import { headword } from '@core/spelling/speller'
import { useEffect, useRef, useState } from 'react'
import type * as Y from 'yjs'
import { useCommand } from '../../data/commands'
import { useDocValue } from '../../data/documents'
import { getPreferences, setPreferences } from '../../data/preferences'
import { command, placeCaret } from '../../editor/commands'
import type { Editor } from '../../editor/editor'
import { showError, toast } from '../../ui/toast'
import { ignoredWords, SpellCheck, type Misspelling } from './spell-check'
import { SpellingMenu, type SpellingMenuProps } from './SpellingMenu'

const languageOf = (project: Y.Doc) => readProjectInfo(project).language

/** Underlines an editor's misspelled words, and opens their menu on a right click or from the keyboard. */
export function Corrections({ editor, project }: { editor: Editor; project: Y.Doc }) {
  const language = useDocValue(project, languageOf)
  const checker = useRef<SpellCheck>(undefined)
  const [menu, setMenu] = useState<Omit<SpellingMenuProps, 'onClose'>>()

  useEffect(() => {
    const check = (checker.current = new SpellCheck(editor, project, language))
    const onContextMenu = (event: MouseEvent) => {
      const { from, to, head, empty } = editor.state.selection
      const isPointer = event.button === 2 || event.ctrlKey
      const pos = isPointer ? editor.view.posAtCoords({ left: event.clientX, top: event.clientY })?.pos : head
      const isOnWord = !isPointer || (event.target as Element).closest('[aria-invalid=spelling]')
      const word = pos !== undefined && isOnWord ? check.at(pos) : undefined
      // A longer selection gets the system's menu, to be cut or copied.
      if (!word || (!empty && from < word.to && to > word.from && (from < word.from || to > word.to))) return
      event.preventDefault()
      setMenu(menuFor(editor, check, word))
    }
    editor.view.dom.addEventListener('contextmenu', onContextMenu)
    return () => {
      editor.view.dom.removeEventListener('contextmenu', onContextMenu)
      check.destroy()
      setMenu(undefined)
    }
  }, [editor, project, language])

  async function goToNext(check: SpellCheck) {
    const word = await check.after(editor.state.selection.to)
    if (editor.view.isDestroyed) return
    if (!word) return toast(check.speller ? m.allRight : m.noDictionary)
    editor.select(editor.pointAt(word.from), editor.pointAt(word.to))
    editor.focus()
    await check.check()
    // The scroll that brought the word into view would close a menu that is already open.
    requestAnimationFrame(() =>
      requestAnimationFrame(() => editor.view.isDestroyed || setMenu(menuFor(editor, check, word))),
    )
  }
  useCommand('spelling.next', () => void (menu || goToNext(checker.current!).catch(showError)))

  const close = () => {
    setMenu(undefined)
    editor.focus()
  }
  return menu && <SpellingMenu {...menu} onClose={close} />
}

function menuFor(editor: Editor, check: SpellCheck, word: Misspelling): Omit<SpellingMenuProps, 'onClose'> {
  const speller = check.speller!
  // A co-writer may type while the menu is open.
  const start = editor.toRelative(word.from)
  const checkAgain = () => void check.check().catch(showError)
  return {
    word: word.text,
    suggestions: speller.suggest(word.text),
    anchor: editor.view.coordsAtPos(word.from, 1),
    onReplace(text) {
      const from = start && editor.fromRelative(start)
      const now = from === undefined ? undefined : check.at(from)
      if (now?.text !== word.text) return
      editor.run(command((tr) => placeCaret(tr.insertText(text, now.from, now.to), now.from + text.length)))
    },
    onLearn() {
      const ownWords = [...new Set(getPreferences().ownWords).add(headword(word.text, speller.id))]
      setPreferences({ ownWords }).then(checkAgain, showError)
    },
    onIgnore() {
      ignoredWords.add(headword(word.text, speller.id))
      checkAgain()
    },
  }
}

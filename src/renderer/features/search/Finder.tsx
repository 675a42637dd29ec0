import { MAX_QUERY_LENGTH } from '@core/project/search'
import { useEffect, useLayoutEffect, useState } from 'react'
import { useCommand } from '../../data/commands'
import { showInspector, usePanes, type WorkspaceProps } from '../../data/navigation'
import { useStore } from '../../data/store'
import { useCanEdit } from '../../data/use-can-edit'
import { useActiveEditor } from '../../editor/active-editor'
import type { Editor } from '../../editor/editor'
import { FindBar } from './FindBar'
import { Matches } from './matches'
import { barStore, changeQuery, queryStore, SEARCH_TAB, wantedField, wantedMatch } from './query'

/** While a project is open: the commands of find and search, the tints on the page, and the find bar. */
export function Finder({ projectId, partId }: WorkspaceProps) {
  const active = useActiveEditor()
  const editor = active?.partId === partId ? active : undefined
  const canEdit = useCanEdit(projectId)
  const bar = useStore(barStore)
  const panes = usePanes()
  const hasQuery = useStore(queryStore).text !== ''
  const matches = useMatches(bar !== 'closed' || (panes.inspector && panes.tab === SEARCH_TAB) ? editor : undefined)

  function startFromSelection() {
    const text = editor?.view.hasFocus() ? editor.selection.text : ''
    if (text.trim() && !text.includes('\n') && text.length <= MAX_QUERY_LENGTH) changeQuery({ text })
  }

  function searchProject() {
    startFromSelection()
    showInspector(SEARCH_TAB)
    wantedField.set('panel')
  }

  function openBar(mode: 'find' | 'replace') {
    startFromSelection()
    if (bar !== 'replace') barStore.set(mode)
    wantedField.set('bar')
  }

  function step(direction: 1 | -1) {
    if (matches) return matches.go(direction)
    const once = new Matches(editor!)
    once.search(queryStore.get())
    once.go(direction)
    once.destroy()
  }

  useCommand('search.project', searchProject)
  useCommand('search.find', () => (editor ? openBar('find') : searchProject()))
  useCommand('search.replace', () => openBar('replace'), editor !== undefined && canEdit)
  useCommand('search.next', () => step(1), editor !== undefined && hasQuery)
  useCommand('search.previous', () => step(-1), editor !== undefined && hasQuery)

  const wanted = useStore(wantedMatch)
  useEffect(() => {
    if (!editor || !matches || wanted?.partId !== partId) return
    // A page that has just opened settles first.
    const frame = requestAnimationFrame(() => {
      wantedMatch.set(undefined)
      const [from, to] = [wanted.from, wanted.to].map((offset) =>
        editor.positionOf({ blockId: wanted.blockId, offset }),
      )
      if (from !== undefined && to !== undefined) matches.select({ from, to })
    })
    return () => cancelAnimationFrame(frame)
  }, [editor, matches, wanted, partId])

  return editor && matches && bar !== 'closed' ? <FindBar editor={editor} matches={matches} /> : null
}

function useMatches(editor: Editor | undefined): Matches | undefined {
  const [made, setMade] = useState<{ editor: Editor; matches: Matches }>()
  // In the same task as the shortcut, or the next key would be typed into the text.
  useLayoutEffect(() => {
    if (!editor) return
    const matches = new Matches(editor)
    matches.search(queryStore.get())
    const stop = queryStore.subscribe(() => {
      matches.search(queryStore.get())
      if (document.activeElement?.closest('[data-find-bar]')) matches.go(0)
    })
    // oxlint-disable-next-line react/set-state-in-effect -- it decorates the editor, which must not happen in a render
    setMade({ editor, matches })
    return () => {
      stop()
      matches.destroy()
      setMade(undefined)
    }
  }, [editor])
  return editor && made?.editor === editor ? made.matches : undefined
}

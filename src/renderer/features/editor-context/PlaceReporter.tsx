import type { EditorPlace } from '@core/protocol/editor-context'
import { useEffect } from 'react'
import type { WorkspaceProps } from '../../data/navigation'
import { call } from '../../data/operations'
import { useActiveEditor } from '../../editor/active-editor'

const GATHER_MS = 60

/** Keeps main told of where the writer is, for get_editor_context. Typing within a block sends nothing. */
export function PlaceReporter({ projectId, partId }: WorkspaceProps) {
  const active = useActiveEditor()
  const editor = active?.partId === partId ? active : undefined

  useEffect(() => {
    let timer: number | undefined
    let reported = ''
    let hadWords = false
    function report() {
      timer = undefined
      const place: EditorPlace = { project_id: projectId, part_id: partId }
      if (editor) {
        const { from, to, text } = editor.selection
        hadWords = text !== ''
        place.selection = { first_block_id: from.blockId, last_block_id: to.blockId, text }
      }
      if (reported !== (reported = JSON.stringify(place))) void call('set_editor_place', { place })
    }
    report()
    const unsubscribe = editor?.subscribe(() => {
      if (editor.typingIn === undefined || hadWords) timer ??= window.setTimeout(report, GATHER_MS)
    })
    return () => {
      unsubscribe?.()
      clearTimeout(timer)
      void call('set_editor_place', {})
    }
  }, [projectId, partId, editor])

  return null
}

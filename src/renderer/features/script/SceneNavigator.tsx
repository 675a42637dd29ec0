import { indexOf } from '@core/document/block-index'
import { cachedBy } from '@core/document/cached-by'
import { printedText } from '@core/document/runs'
import { sceneRanges } from '@core/document/scenes'
import { moveScene } from '@core/edits/blocks'
import { editorMessages as m } from '@core/i18n/messages/editor'
import type { Node } from 'prosemirror-model'
import { memo, startTransition, useEffect, useState } from 'react'
import type * as Y from 'yjs'
import type { DocumentLink } from '../../data/document-link'
import { useDocument, useDocValue } from '../../data/documents'
import { useTranslate } from '../../data/locale'
import { openPlace, type WorkspaceProps } from '../../data/navigation'
import { useStore } from '../../data/store'
import { useActiveEditor, useEditorValue } from '../../editor/active-editor'
import { kindOf } from '../../editor/block-nodes'
import type { Editor } from '../../editor/editor'
import { editDocument } from '../../editor/history'
import { cardColor } from '../../ui/card-color'
import { PaneHeading } from '../../ui/Page'
import { CurrentRowId, RowList, RowText } from '../../ui/RowList'
import { PeopleInScene } from './PeopleInScene'
import styles from './script.module.css'
import { goToScene } from './use-script-commands'

const PAUSE_MS = 300
const OPENING_MS = 300

interface SceneRow {
  id: string
  number: string
  heading: string
  color?: string
}

const ROW_FIELDS = ['id', 'number', 'heading', 'color'] as const
const shownRows = new WeakMap<Y.Doc, SceneRow[]>()

/** The same list for as long as no heading changes, so that other typing draws nothing. */
function readRows(doc: Y.Doc): SceneRow[] {
  const [{ blocks }, shown] = [indexOf(doc), shownRows.get(doc)]
  const rows = sceneRanges(blocks).map(({ start, number }): SceneRow => {
    const block = blocks[start]!
    return { id: block.id, number, heading: printedText(block), color: cardColor(block.attrs?.color) }
  })
  const isShown = (row: SceneRow, at: number) => ROW_FIELDS.every((field) => row[field] === shown![at]![field])
  if (rows.length !== shown?.length || !rows.every(isShown)) shownRows.set(doc, rows)
  return shownRows.get(doc)!
}

const isHeading = (node: Node) => kindOf(node) === 'scene_heading' && node.content.size > 0
const lastHeadingOf = cachedBy((chunk: Node) => chunk.children.findLast(isHeading))

function currentSceneId({ state: { doc, selection } }: Editor): string | undefined {
  const { $head } = selection
  if ($head.depth === 0) return undefined
  let heading = $head.node(1).children.findLast((node, index) => index <= $head.index(1) && isHeading(node))
  for (let chunk = $head.index(0) - 1; !heading && chunk >= 0; chunk--) heading = lastHeadingOf(doc.child(chunk))
  return heading?.attrs.id as string | undefined
}

export function SceneNavigator({ projectId, partId }: WorkspaceProps) {
  const t = useTranslate()
  const opened = useDocument(projectId, partId)
  // The page comes first, and the first keys.
  const [link, setLink] = useState<DocumentLink>()
  useEffect(() => {
    const request = requestIdleCallback(() => startTransition(() => setLink(opened)), { timeout: OPENING_MS })
    return () => cancelIdleCallback(request)
  }, [opened])
  return (
    <>
      <PaneHeading title={t(m.scenes)} />
      {link && link === opened && <LiveScenes link={link} />}
    </>
  )
}

function LiveScenes({ link }: { link: DocumentLink }) {
  const rows = useDocValue(link.doc, readRows, PAUSE_MS)
  const active = useActiveEditor()
  const editor = active?.link === link ? active : undefined
  return (
    <CurrentRowId value={useEditorValue(editor, currentSceneId)}>
      <SceneList link={link} rows={rows} editor={editor} />
    </CurrentRowId>
  )
}

const SceneList = memo(function SceneList({
  link,
  rows,
  editor,
}: {
  link: DocumentLink
  rows: SceneRow[]
  editor: Editor | undefined
}) {
  const t = useTranslate()
  const readOnly = useStore(link.readOnly)
  if (rows.length === 0) return <p className={styles.hint}>{t(m.noScenes)}</p>

  const textOf = ({ heading }: SceneRow) => heading.toUpperCase() || t(m.untitledScene)
  const open = ({ id }: SceneRow) =>
    editor ? goToScene(editor, id) : openPlace({ projectId: link.projectId, partId: link.documentId, blockId: id })
  const move = ({ id }: SceneRow, position: number) => {
    const before = readRows(link.doc).filter((row) => row.id !== id)[position]
    editDocument(link.doc, () => moveScene(link.doc, id, before?.id ?? null))
  }
  return (
    <RowList label={t(m.scenes)} items={rows} textOf={textOf} onOpen={open} onMove={readOnly ? undefined : move}>
      {(row) => (
        <>
          {row.color && <span className={styles.sceneColor} style={{ background: row.color }} />}
          <RowText lead={row.number}>{textOf(row)}</RowText>
          <PeopleInScene link={link} sceneId={row.id} />
        </>
      )}
    </RowList>
  )
})

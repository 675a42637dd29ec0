import { novelMessages } from '@core/i18n/messages/novel'
import { structureMessages as m } from '@core/i18n/messages/structure'
import { LayoutGrid, Plus } from 'lucide-react'
import { type ComponentType, Fragment, useMemo, useState } from 'react'
import type * as Y from 'yjs'
import type { CardProps } from '../../data/board'
import { useCommand } from '../../data/commands'
import type { DocumentLink } from '../../data/document-link'
import { useDocument, useDocValue } from '../../data/documents'
import { useTranslate } from '../../data/locale'
import type { WorkspaceProps } from '../../data/navigation'
import { useStore } from '../../data/store'
import { historyOf } from '../../editor/history'
import { Button } from '../../ui/Button'
import { EmptyState } from '../../ui/EmptyState'
import { Page } from '../../ui/Page'
import { showError } from '../../ui/toast'
import { useUndoStack } from '../../ui/undo-stack'
import styles from './board.module.css'
import { Card } from './Card'
import { chapterDeck, sceneDeck, type CardFace } from './decks'
import { EpisodeSelect } from './EpisodeSelect'
import { Sortable } from './Sortable'

type Props = WorkspaceProps & { Items: ComponentType<CardProps> }

export function Board(props: Props) {
  const { projectId, partId, projectType } = props
  const project = useDocument(projectId, projectId)
  const link = useDocument(projectId, projectType === 'novel' ? projectId : partId)
  return project && link && <Cards {...props} link={link} project={project.doc} />
}

/** Gives the same list for as long as no card's face changes, so that typing a summary draws nothing. */
function steady(read: (doc: Y.Doc) => CardFace[]) {
  let last: { faces: CardFace[]; json: string } | undefined
  return (doc: Y.Doc) => {
    const faces = read(doc)
    const json = JSON.stringify(faces)
    if (json !== last?.json) last = { faces, json }
    return last.faces
  }
}

function Cards({
  link,
  project,
  Items,
  projectId,
  partId,
  projectType,
}: Props & { link: DocumentLink; project: Y.Doc }) {
  const t = useTranslate()
  const isNovel = projectType === 'novel'
  const deck = useMemo(() => (isNovel ? chapterDeck : sceneDeck)(link, t), [isNovel, link, t])
  const faces = useDocValue(
    link.doc,
    useMemo(() => steady(deck.read), [deck]),
  )
  const readOnly = useStore(link.readOnly)
  const [newId, setNewId] = useState<string>()
  const addLabel = t(isNovel ? novelMessages.newChapter : m.newScene)
  const add = () => void deck.add(addLabel).then(setNewId, showError)

  useUndoStack()
  useCommand('edit.undo', () => historyOf(link.doc).undo(), !isNovel && !readOnly)
  useCommand('edit.redo', () => historyOf(link.doc).redo(), !isNovel && !readOnly)
  useCommand('board.newCard', add, !readOnly)

  const cards = useMemo(
    () =>
      faces.map((face) => (
        <Fragment key={face.id}>
          {face.opens && <li className={styles.divider}>{face.opens}</li>}
          <Card {...face} {...{ deck, Items, readOnly, projectId, partId, projectType }} isNew={face.id === newId} />
        </Fragment>
      )),
    [faces, deck, Items, readOnly, projectId, partId, projectType, newId],
  )
  const addButton = !readOnly && (
    <Button icon={Plus} onPress={add}>
      {addLabel}
    </Button>
  )
  return (
    <Page
      wide
      title={t(m.board)}
      description={faces.length > 1 && !readOnly ? t(m.boardHint) : undefined}
      actions={
        <>
          <EpisodeSelect {...{ projectId, partId, projectType, project }} />
          {faces.length > 0 && addButton}
        </>
      }
    >
      {faces.length === 0 ? (
        <EmptyState icon={LayoutGrid} text={t(m.noCards)} action={addButton} />
      ) : (
        <Sortable label={t(m.cards)} className={styles.board} isGrid onMove={deck.move}>
          {cards}
        </Sortable>
      )}
    </Page>
  )
}

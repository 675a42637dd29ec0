import { phrase } from '@core/i18n/message'
import { partMessages as m } from '@core/i18n/messages/part-names'
import { uiMessages } from '@core/i18n/messages/ui'
import { listParts, movePart, type Part, partsOf } from '@core/project/parts'
import { ArrowDown, ArrowUp, Pencil, Plus, Trash2 } from 'lucide-react'
import { memo, type ReactNode, useDeferredValue, useMemo, useState } from 'react'
import type * as Y from 'yjs'
import type { DocumentLink } from '../data/document-link'
import { acquireDocument, useDocument, useDocValue } from '../data/documents'
import { useTranslate } from '../data/locale'
import { openPlace, type WorkspaceProps, workspaceStore } from '../data/navigation'
import { call } from '../data/operations'
import { partName } from '../data/part-name'
import { useStore } from '../data/store'
import { Avatar } from './Avatar'
import { IconButton } from './Button'
import { InlineInput } from './InlineInput'
import { MenuItem, MenuSeparator, MoreMenu } from './Menu'
import { PaneHeading } from './Page'
import { CurrentRowId, RowList, RowText } from './RowList'
import { showError, toast } from './toast'

/** Adds an episode or a chapter, by default at the end, and turns to it. */
export function addPart(projectId: string, position?: number): void {
  call('add_part', { project_id: projectId, position }).then(
    ({ part_id }) => openPlace({ projectId, partId: part_id }),
    showError,
  )
}

/** Works after the project was closed too, as a toast's Undo must. */
export async function restorePart(projectId: string, partId: string): Promise<void> {
  const { link, release } = acquireDocument(projectId, projectId)
  await link.ready.then(() => partsOf(link.doc).update(partId, { removed: undefined })).finally(release)
}

interface PartListProps extends WorkspaceProps {
  title: string
  addLabel: string
  /** A faint figure at the row's end. Keep its identity. */
  detail?: (part: Part) => ReactNode
}

/** A project's episodes or chapters, to switch between, add, rename, reorder and remove. */
export function PartList({ partId, ...props }: PartListProps) {
  const link = useDocument(props.projectId, props.projectId)
  return <CurrentRowId value={partId}>{link && <Listed {...props} link={link} />}</CurrentRowId>
}

type ListedProps = Omit<PartListProps, 'partId'> & { link: DocumentLink }

const listing = (doc: Y.Doc) => JSON.stringify(listParts(doc).map(({ id, number, title }) => ({ id, number, title })))

/** A novel has hundreds of rows. They are built again only when one of them changes: not on a turn of the chapter. */
function Listed(props: ListedProps) {
  const listed = useDocValue(props.link.doc, listing)
  const parts = useDeferredValue(useMemo(() => JSON.parse(listed) as Part[], [listed]))
  return <Rows {...props} parts={parts} />
}

const Rows = memo(function Rows({
  link,
  parts,
  projectId,
  projectType,
  title,
  addLabel,
  detail,
}: ListedProps & { parts: Part[] }) {
  const t = useTranslate()
  const readOnly = useStore(link.readOnly)
  const [renamingId, setRenamingId] = useState<string>()
  const nameOf = (part: Part) => partName(t, projectType, part)
  const move = (part: Part, position: number) => movePart(link.doc, part.id, position)

  const remove = (part: Part, neighbour: Part) => {
    if (part.id === workspaceStore.get()?.partId) openPlace({ projectId, partId: neighbour.id })
    partsOf(link.doc).update(part.id, { removed: true })
    toast(phrase(m.removed, { name: nameOf(part) }), {
      label: uiMessages.undo,
      onAction: () => restorePart(projectId, part.id),
    })
  }

  const actions = (part: Part) => {
    const at = parts.indexOf(part)
    const [above, below] = [parts[at - 1], parts[at + 1]]
    const neighbour = below ?? above
    return (
      <MoreMenu name={nameOf(part)}>
        <MenuItem icon={Pencil} label={t(uiMessages.rename)} onAction={() => setRenamingId(part.id)} />
        <MenuItem
          icon={ArrowUp}
          label={t(m.moveUp)}
          keys="Alt+Up"
          isDisabled={!above}
          onAction={() => move(part, at - 1)}
        />
        <MenuItem
          icon={ArrowDown}
          label={t(m.moveDown)}
          keys="Alt+Down"
          isDisabled={!below}
          onAction={() => move(part, at + 1)}
        />
        <MenuSeparator />
        <MenuItem
          icon={Trash2}
          label={t(uiMessages.remove)}
          isDisabled={!neighbour}
          onAction={() => remove(part, neighbour!)}
        />
      </MoreMenu>
    )
  }

  return (
    <>
      <PaneHeading
        title={title}
        actions={!readOnly && <IconButton icon={Plus} label={addLabel} onPress={() => addPart(projectId)} />}
      />
      <RowList
        key={String(readOnly)}
        label={title}
        items={parts}
        textOf={nameOf}
        onOpen={(part) => openPlace({ projectId, partId: part.id })}
        onMove={readOnly ? undefined : move}
        actions={readOnly ? undefined : actions}
      >
        {(part) => (
          <RowText
            lead={part.number || ''}
            detail={
              <>
                <PeopleInPart project={link} partId={part.id} />
                {detail?.(part)}
              </>
            }
          >
            {part.id === renamingId ? (
              <InlineInput
                label={t(uiMessages.rename)}
                value={part.title}
                placeholder={nameOf({ ...part, title: '' })}
                onChange={(next) => partsOf(link.doc).update(part.id, { title: next })}
                onDone={() => setRenamingId(undefined)}
              />
            ) : (
              <span onDoubleClick={() => readOnly || setRenamingId(part.id)}>{nameOf(part)}</span>
            )}
          </RowText>
        )}
      </RowList>
    </>
  )
})

const MOST_PEOPLE = 3

/** The co-writers who have an episode or a chapter in front of them. */
function PeopleInPart({ project, partId }: { project: DocumentLink; partId: string }) {
  const here = useStore(project.others).filter((other) => other.partId === partId)
  const people = [...new Map(here.map(({ user }) => [user.id, user])).values()]
  return people.slice(0, MOST_PEOPLE).map((person) => <Avatar key={person.id} person={person} small />)
}

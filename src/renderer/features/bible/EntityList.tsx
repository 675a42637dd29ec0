import { bibleMessages as m } from '@core/i18n/messages/bible'
import { ENTITY_KINDS, type Entity } from '@core/project/bible/entity'
import { LayoutGrid } from 'lucide-react'
import { memo, useState } from 'react'
import type * as Y from 'yjs'
import { useBible } from '../../data/bible'
import { useDocument } from '../../data/documents'
import { useTranslate } from '../../data/locale'
import type { WorkspaceProps } from '../../data/navigation'
import { useStore } from '../../data/store'
import { openEntity, shownEntities } from '../../data/story-places'
import { IconButton } from '../../ui/Button'
import { PaneHeading } from '../../ui/Page'
import { CurrentRowId, RowList, RowText } from '../../ui/RowList'
import { SearchField } from '../../ui/SearchField'
import styles from './bible.module.css'
import { entriesOfKind, KINDS } from './entries'

/** The bible's navigator. */
export function EntityList({ projectId }: WorkspaceProps) {
  const t = useTranslate()
  const link = useDocument(projectId, projectId)
  const [query, setQuery] = useState('')
  return (
    <>
      <PaneHeading
        title={t(m.storyBible)}
        actions={
          <IconButton icon={LayoutGrid} label={t(m.overview)} onPress={() => openEntity(projectId, undefined)} />
        }
      />
      <SearchField label={t(m.findEntry)} className={styles.search} value={query} onChange={setQuery} />
      {link && <Found projectId={projectId} project={link.doc} query={query} />}
    </>
  )
}

function Found({ projectId, project, query }: { projectId: string; project: Y.Doc; query: string }) {
  const bible = useBible(projectId, project)
  const currentId = useStore(shownEntities)[projectId]
  const entities = bible ? ENTITY_KINDS.flatMap((kind) => entriesOfKind(bible, kind, query)) : []
  return (
    <CurrentRowId value={currentId}>
      {entities.length > 0 && <Rows projectId={projectId} entities={entities} />}
    </CurrentRowId>
  )
}

const wording = (entities: Entity[]) => entities.map(({ id, name, scenes }) => `${id} ${name} ${scenes.length}`).join()

/** Typing in a field draws no row again. */
const Rows = memo(
  function Rows({ projectId, entities }: { projectId: string; entities: Entity[] }) {
    const t = useTranslate()
    return (
      <RowList
        label={t(m.entries)}
        items={entities}
        textOf={({ name }) => name}
        onOpen={({ id }) => openEntity(projectId, id)}
      >
        {({ kind, name, scenes }) => {
          const Icon = KINDS[kind].icon
          return (
            <RowText lead={<Icon />} detail={scenes.length || ''}>
              {name}
            </RowText>
          )
        }}
      </RowList>
    )
  },
  (a, b) => a.projectId === b.projectId && wording(a.entities) === wording(b.entities),
)

import { searchMessages as m } from '@core/i18n/messages/search'
import { uiMessages } from '@core/i18n/messages/ui'
import { listParts } from '@core/project/parts'
import type { SearchKind } from '@core/project/search'
import type { OutputOf } from '@core/protocol/operations'
import { Replace, Search } from 'lucide-react'
import { useEffect, useMemo, useRef, useState } from 'react'
import { Header, ListBox, ListBoxItem, ListBoxSection } from 'react-aria-components/ListBox'
import type * as Y from 'yjs'
import type { DocumentLink } from '../../data/document-link'
import { useDocument, useDocValue } from '../../data/documents'
import { useTranslate } from '../../data/locale'
import { MANUSCRIPT_VIEW, openPlace, type WorkspaceProps } from '../../data/navigation'
import { useOperation } from '../../data/operations'
import { partName } from '../../data/part-name'
import { useStore } from '../../data/store'
import { openBeat, openCard, openEntity, OUTLINE_VIEW } from '../../data/story-places'
import { wantedThread } from '../../data/wanted-thread'
import { ErrorBanner } from '../../ui/Banner'
import { Button, IconButton } from '../../ui/Button'
import { EmptyState } from '../../ui/EmptyState'
import { ProjectReplace } from './ProjectReplace'
import { queryStore, wantedMatch } from './query'
import { QueryField } from './QueryField'
import styles from './search.module.css'

const STEP = 50
const TYPING_PAUSE_MS = 120

type Hit = OutputOf<'find_in_project'>['groups'][number]['hits'][number]

function openHit(projectId: string, isNovel: boolean, kind: SearchKind, { id, part_id: partId, range }: Hit): void {
  if (range) {
    wantedMatch.set({ ...range, partId: partId!, blockId: id })
    openPlace({ projectId, partId }, MANUSCRIPT_VIEW)
  } else if (kind === 'comment') wantedThread.set(id)
  else if (kind === 'outline') openPlace({ projectId, partId }, isNovel && partId ? MANUSCRIPT_VIEW : OUTLINE_VIEW)
  else if (kind === 'beat') openBeat(projectId, partId, id)
  else if (kind === 'script' || kind === 'novel') openCard(projectId, partId, id)
  else openEntity(projectId, id)
}

export function SearchPanel(workspace: WorkspaceProps) {
  const project = useDocument(workspace.projectId, workspace.projectId)
  return project && <Results {...workspace} project={project.doc} readOnly={project.readOnly} />
}

type ResultsProps = WorkspaceProps & { project: Y.Doc; readOnly: DocumentLink['readOnly'] }

function Results({ projectId, projectType, project, ...props }: ResultsProps) {
  const t = useTranslate()
  const list = useRef<HTMLDivElement>(null)
  const parts = useDocValue(project, listParts)
  const readOnly = useStore(props.readOnly)
  const typed = useStore(queryStore)
  const [{ query, limit }, setAsked] = useState({ query: typed, limit: STEP })
  const [replaces, setReplaces] = useState(false)
  useEffect(() => {
    const timer = setTimeout(() => setAsked({ query: typed, limit: STEP }), TYPING_PAUSE_MS)
    return () => clearTimeout(timer)
  }, [typed])
  const enabled = query.text !== ''
  const subjects = ['manuscripts', 'projects', 'comments'] as const
  const answer = useOperation('find_in_project', { project_id: projectId, query, limit }, subjects, {
    enabled,
    keepPrevious: true,
  })
  const data = enabled ? answer.data : undefined
  const isCurrent = query === typed && !answer.isPlaceholderData
  const groups = data?.groups

  const results = useMemo(() => {
    const names = new Map(parts.length > 1 ? parts.map((part) => [part.id, partName(t, projectType, part)]) : [])
    return groups?.map(({ kind, total, hits }) => (
      <ListBoxSection key={kind}>
        <Header className={styles.kind}>
          {t(m[kind])} <span>{total}</span>
        </Header>
        {hits.map((hit) => {
          const { before, match, after } = hit.snippet
          const words = before + match + after
          const place = [names.get(hit.part_id ?? ''), hit.title !== words && hit.title].filter(Boolean).join(' · ')
          const key = `${kind} ${hit.part_id} ${hit.id} ${hit.range?.from}`
          return (
            <ListBoxItem
              key={key}
              id={key}
              textValue={words}
              className={styles.hit}
              onAction={() => openHit(projectId, projectType === 'novel', kind, hit)}
            >
              <span>
                {before}
                <mark>{match}</mark>
                {after}
              </span>
              {place && <small>{place}</small>}
            </ListBoxItem>
          )
        })}
      </ListBoxSection>
    ))
  }, [groups, parts, projectId, projectType, t])

  return (
    <div className={styles.panel}>
      <div className={styles.form}>
        <div className={styles.row}>
          <QueryField
            name="panel"
            label={t(m.searchProject)}
            onKey={(event) => {
              if (event.key !== 'ArrowDown' && event.key !== 'Enter') return
              event.preventDefault()
              list.current?.querySelector<HTMLElement>('[role=option]')?.focus()
            }}
          />
          {!readOnly && (
            <IconButton
              icon={Replace}
              label={t(m.showReplace)}
              aria-pressed={replaces}
              onPress={() => setReplaces(!replaces)}
            />
          )}
        </div>
        {replaces && !readOnly && (
          <ProjectReplace projectId={projectId} query={query} count={data?.replaceable ?? 0} isCurrent={isCurrent} />
        )}
      </div>
      <ErrorBanner error={answer.error} />
      <output className="visually-hidden">
        {groups && t(m.found, { count: groups.reduce((sum, { total }) => sum + total, 0) })}
      </output>
      {!enabled && <EmptyState icon={Search} text={t(m.empty)} />}
      {groups?.length === 0 && <EmptyState text={t(m.nothing, { query: query.text })} />}
      {!!groups?.length && (
        <div className={styles.results}>
          <ListBox ref={list} aria-label={t(m.results)}>
            {results}
          </ListBox>
          {groups.some(({ total, hits }) => total > hits.length) && (
            <Button variant="quiet" onPress={() => setAsked({ query, limit: limit + STEP })}>
              {t(uiMessages.showMore)}
            </Button>
          )}
        </div>
      )}
    </div>
  )
}

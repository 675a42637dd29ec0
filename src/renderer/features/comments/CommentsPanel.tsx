import { indexOf } from '@core/document/block-index'
import { comparePoints, type Point } from '@core/edits/chapter-text'
import { textOf } from '@core/edits/spans'
import { commentMessages as m } from '@core/i18n/messages/comments'
import { uiMessages } from '@core/i18n/messages/ui'
import { locateAnchor } from '@core/project/comments/anchors'
import { beatsOf } from '@core/project/beats'
import { listParts } from '@core/project/parts'
import type { Thread } from '@core/project/comments/threads'
import { MessageSquare, MessageSquarePlus } from 'lucide-react'
import { Fragment, memo, useCallback, useEffect, useRef, useState } from 'react'
import type * as Y from 'yjs'
import { useDocument, useDocValue } from '../../data/documents'
import { useTranslate } from '../../data/locale'
import type { WorkspaceProps } from '../../data/navigation'
import { call } from '../../data/operations'
import { partName } from '../../data/part-name'
import { useStore } from '../../data/store'
import { useActiveEditor } from '../../editor/active-editor'
import { ErrorBanner } from '../../ui/Banner'
import { Button, CommandButton } from '../../ui/Button'
import { Segmented } from '../../ui/Choice'
import { EmptyState } from '../../ui/EmptyState'
import { PaneHeading } from '../../ui/Page'
import styles from './comments.module.css'
import { Composer } from './Composer'
import { Quote } from './Quote'
import { ThreadCard } from './ThreadCard'
import { activeThread, isOpen, mayComment, useThreads, type You } from './threads'

const STEP = 40
const TYPING_PAUSE_MS = 600
const NOWHERE = { block: -1, offset: 0 }

interface Listed {
  thread: Thread
  words?: string | null
  at: Point
}

/** A thread of the open episode or chapter, with its words as they stand. Those with no place come first. */
function placed(thread: Thread, doc: Y.Doc, project: Y.Doc): Listed {
  const { anchor, surface, partId } = thread
  if (!anchor) return { thread, at: NOWHERE }
  const index = indexOf(doc)
  const line = { block: index.positionOf(anchor.blockId), offset: 0 }
  if (surface === 'board' && line.block < 0) {
    const card =
      anchor.blockId === partId
        ? listParts(project).find(({ id }) => id === partId)
        : beatsOf(project).get(anchor.blockId)
    return { thread, words: card?.title ?? null, at: NOWHERE }
  }
  const span = locateAnchor(doc, anchor)
  return { thread, words: span ? textOf(index.blocks, span) : null, at: span?.from ?? line }
}

const unplaced = (threads: Thread[] = []) => threads.map((thread) => ({ thread }))

export function CommentsPanel(workspace: WorkspaceProps) {
  const { projectId, partId } = workspace
  const project = useDocument(projectId, projectId)
  const part = useDocument(projectId, partId)
  const { data, error } = useThreads(projectId)
  if (!data || !project || !part) return <ErrorBanner error={error} />
  return <Threads {...workspace} {...data} project={project.doc} doc={part.doc} />
}

type ThreadsProps = WorkspaceProps & { threads: Thread[]; you: You; project: Y.Doc; doc: Y.Doc }

function Threads({ projectId, partId, projectType, threads, you, project, doc }: ThreadsProps) {
  const t = useTranslate()
  const editor = useActiveEditor()
  const parts = useDocValue(project, listParts)
  const [status, setStatus] = useState<'open' | 'resolved'>('open')
  const [limit, setLimit] = useState(STEP)
  const active = useStore(activeThread)
  const wanted = threads.find(({ id }) => id === active)
  const [followed, setFollowed] = useState<string>()
  if (followed !== active) {
    setFollowed(active)
    if (wanted) setStatus(isOpen(wanted) ? 'open' : 'resolved')
  }

  const fits = useCallback((thread: Thread) => isOpen(thread) === (status === 'open'), [status])
  const readHere = useCallback(
    (text: Y.Doc) =>
      threads
        .filter((thread) => thread.partId === partId && fits(thread))
        .map((thread) => placed(thread, text, project))
        .sort((a, b) => comparePoints(a.at, b.at)),
    [threads, partId, fits, project],
  )
  const here = useDocValue(doc, readHere, TYPING_PAUSE_MS)
  const byPart = Map.groupBy(threads.filter(fits), (thread) => thread.partId)
  const elsewhere = parts.flatMap(({ id }) => (id !== partId && byPart.get(id)) || [])
  const all: Omit<Listed, 'at'>[] = [...unplaced(byPart.get(undefined)), ...here, ...unplaced(elsewhere)]
  const shown = all.filter(({ thread }, at) => at < limit || thread.id === active)

  const heading = (at: number) => {
    const id = shown[at]!.thread.partId
    const part = parts.length > 1 && id !== shown[at - 1]?.thread.partId && parts.find((one) => one.id === id)
    return part && <PaneHeading title={partName(t, projectType, part)} />
  }
  const type = projectType === 'novel' ? 'novel' : parts.length > 1 ? 'series' : 'film'
  const nothing =
    status === 'resolved' ? m.noneResolved : threads.length === 0 && mayComment(you) ? m.empty : m.noneOpen

  return (
    <div className={styles.panel}>
      <div className={styles.filter}>
        <Segmented
          label={t(m.status)}
          hideLabel
          options={[
            { id: 'open', label: t(m.open) },
            { id: 'resolved', label: t(m.resolved) },
          ]}
          value={status}
          onChange={setStatus}
        />
        {editor && mayComment(you) && <CommandButton command="comments.add" icon={MessageSquarePlus} />}
      </div>
      <div className={styles.list} tabIndex={-1}>
        {all.length === 0 && <EmptyState icon={MessageSquare} text={t(nothing)} />}
        {shown.map(({ thread, words }, at) => (
          <Fragment key={thread.id}>
            {heading(at)}
            <Row projectId={projectId} thread={thread} words={words} you={you} isActive={thread.id === active} />
          </Fragment>
        ))}
        {all.length > shown.length && (
          <Button variant="quiet" className={styles.more} onPress={() => setLimit(limit + STEP)}>
            {t(uiMessages.showMore)}
          </Button>
        )}
      </div>
      {mayComment(you) && (
        <div className={styles.foot}>
          <Composer
            key={partId}
            projectId={projectId}
            draft={`part ${partId}`}
            label={t(m.onWhole, { type }).replace('…', '')}
            placeholder={t(m.onWhole, { type })}
            action={t(m.post)}
            onPost={async (text) => {
              const place = { project_id: projectId, part_id: partId, surface: 'script' as const }
              activeThread.set((await call('start_thread', { ...place, text })).comment_id)
              setStatus('open')
            }}
          />
        </div>
      )}
    </div>
  )
}

type RowProps = Omit<Listed, 'at'> & { projectId: string; you: You; isActive: boolean }

const Row = memo(function Row({ words, isActive, ...props }: RowProps) {
  const row = useRef<HTMLDivElement>(null)
  useEffect(() => {
    if (isActive) row.current!.scrollIntoView({ block: 'nearest' })
  }, [isActive])
  return (
    <div ref={row} className={styles.card} data-active={isActive || undefined}>
      <ThreadCard {...props}>
        <Quote thread={props.thread} words={words} />
      </ThreadCard>
    </div>
  )
})

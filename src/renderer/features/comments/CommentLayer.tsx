import { comparePoints } from '@core/edits/chapter-text'
import { commentMessages as m } from '@core/i18n/messages/comments'
import { locateAnchor } from '@core/project/comments/anchors'
import { beatsOf } from '@core/project/beats'
import type { CommentAnchor } from '@core/project/comments/comment-events'
import type { Thread } from '@core/project/comments/threads'
import { useEffect, useEffectEvent, useMemo, useRef, useState } from 'react'
import { useCommand } from '../../data/commands'
import { useDocument } from '../../data/documents'
import { useTranslate } from '../../data/locale'
import { MANUSCRIPT_VIEW, openPlace, showInspector, usePanes, type WorkspaceProps } from '../../data/navigation'
import { call } from '../../data/operations'
import { useStore } from '../../data/store'
import { openBeat, openCard } from '../../data/story-places'
import { wantedThread } from '../../data/wanted-thread'
import { useActiveEditor } from '../../editor/active-editor'
import type { Editor } from '../../editor/editor'
import { Composer } from './Composer'
import { anchorOnSelection, blockPoint, pointOf } from './geometry'
import { Margin, placeOf } from './margin'
import { MarginCard } from './MarginCard'
import { Quote } from './Quote'
import { SelectionOffer } from './SelectionOffer'
import { ThreadCard } from './ThreadCard'
import { activeThread, COMMENTS_TAB, isOpen, mayComment, useThreads, type You } from './threads'

const DRAFT = 'draft'

/** While a project is open: leads to the thread that was asked for, and puts the threads in the editor's margin. */
export function CommentLayer({ projectId, partId }: WorkspaceProps) {
  const active = useActiveEditor()
  const editor = active?.partId === partId ? active : undefined
  const project = useDocument(projectId, projectId)
  const { data } = useThreads(projectId)
  const wanted = useStore(wantedThread)

  useEffect(() => {
    if (!wanted || !data || !project) return
    const thread = data.threads.find(({ id }) => id === wanted)
    const place = { projectId, partId: thread?.partId ?? partId }
    // The margin of that episode or chapter takes the request from here.
    if (thread?.anchor && thread.surface === 'script')
      return editor?.partId === place.partId ? undefined : openPlace(place, MANUSCRIPT_VIEW)
    wantedThread.set(undefined)
    activeThread.set(wanted)
    showInspector(COMMENTS_TAB)
    const cardId = thread?.anchor?.blockId
    if (!cardId) openPlace(place)
    else if (beatsOf(project.doc).get(cardId)) openBeat(projectId, place.partId, cardId)
    else openCard(projectId, place.partId, cardId)
  }, [wanted, data, project, projectId, partId, editor])

  return editor && data ? <InMargin editor={editor} {...data} /> : null
}

function InMargin({ editor, threads: all, you }: { editor: Editor; threads: Thread[]; you: You }) {
  const t = useTranslate()
  const { projectId, partId } = editor
  const panes = usePanes()
  const margin = useRef<Margin>(undefined)
  const [draft, setDraft] = useState<CommentAnchor>()
  const [openIds, setOpenIds] = useState<string[]>([])
  const threads = useMemo(
    () => all.filter((thread) => thread.partId === partId && thread.surface === 'script' && thread.anchor),
    [all, partId],
  )
  const marked = useMemo(() => {
    const open = threads
      .filter(isOpen)
      .map(({ id, anchor, comments }) => ({
        id,
        anchor: anchor!,
        count: comments.filter(({ deleted }) => !deleted).length,
      }))
    return draft ? [...open, { id: DRAFT, anchor: draft, count: 0 }] : open
  }, [threads, draft])
  const isListed = panes.inspector && panes.tab === COMMENTS_TAB

  function open(ids: string[]) {
    activeThread.set(ids[0])
    setDraft(undefined)
    if (!isListed) setOpenIds(ids)
  }

  function goTo(thread: Thread) {
    const span = placeOf(editor.doc, thread.anchor!)
    if (span) editor.select(blockPoint(editor, span.from))
    if (span && isOpen(thread)) return open([thread.id])
    activeThread.set(thread.id)
    showInspector(COMMENTS_TAB)
  }

  function step(direction: 1 | -1) {
    const places = direction > 0 ? margin.current!.places : margin.current!.places.toReversed()
    const caret = pointOf(editor, editor.selection.from)
    const current = places.findIndex(({ id }) => id === activeThread.get())
    const next =
      current >= 0 ? places[current + 1] : places.find(({ span }) => comparePoints(span.from, caret) * direction >= 0)
    const thread = threads.find(({ id }) => id === (next ?? places[0])?.id)
    if (thread) goTo(thread)
  }

  function startDraft() {
    const anchor = anchorOnSelection(editor)
    if (anchor) editor.reveal(anchor.blockId, 'nearest')
    setOpenIds([])
    setDraft(anchor)
    activeThread.set(DRAFT)
  }

  const onOpen = useEffectEvent(open)
  useEffect(() => {
    const made = new Margin(editor, { label: (count) => t(m.count, { count }), onOpen: (ids) => onOpen(ids) })
    margin.current = made
    return () => made.destroy()
  }, [editor, t])
  useEffect(() => margin.current!.show(marked), [marked, editor, t])

  const wantedId = useStore(wantedThread)
  const wanted = threads.find(({ id }) => id === wantedId)
  const onWanted = useEffectEvent(goTo)
  useEffect(() => {
    if (!wanted) return
    // A page that has just opened settles first.
    const frame = requestAnimationFrame(() => {
      wantedThread.set(undefined)
      onWanted(wanted)
    })
    return () => cancelAnimationFrame(frame)
  }, [wanted])

  useCommand('comments.add', startDraft, mayComment(you))
  useCommand('comments.next', () => step(1), marked.length > 0)
  useCommand('comments.previous', () => step(-1), marked.length > 0)

  const shown = threads.filter((thread) => openIds.includes(thread.id) && isOpen(thread))
  // Once all are resolved the card is closed, and reopening one must not bring it back.
  if (openIds.length > 0 && shown.length === 0) setOpenIds([])

  if (draft)
    return (
      <MarginCard editor={editor} anchor={draft} onClose={() => setDraft(undefined)}>
        <Composer
          projectId={projectId}
          draft={`line ${draft.blockId}`}
          label={t(m.newComment)}
          action={t(m.post)}
          autoFocus
          onPost={async (text) => {
            const place = { project_id: projectId, part_id: partId, surface: 'script' as const, anchor: draft }
            activeThread.set((await call('start_thread', { ...place, text })).comment_id)
          }}
          onDone={() => setDraft(undefined)}
        />
      </MarginCard>
    )
  if (shown[0])
    return (
      <MarginCard key={openIds.join()} editor={editor} anchor={shown[0].anchor!} onClose={() => setOpenIds([])}>
        {shown.map((thread) => {
          const isGone = !locateAnchor(editor.doc, thread.anchor!)
          return (
            <ThreadCard key={thread.id} projectId={projectId} thread={thread} you={you}>
              {(isGone || shown.length > 1) && <Quote thread={thread} words={isGone ? null : undefined} />}
            </ThreadCard>
          )
        })}
      </MarginCard>
    )
  return mayComment(you) && <SelectionOffer editor={editor} />
}

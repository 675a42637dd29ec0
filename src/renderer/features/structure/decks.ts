import type { Block } from '@core/document/block'
import { indexOf } from '@core/document/block-index'
import { cachedBy } from '@core/document/cached-by'
import { oneLine } from '@core/document/one-line'
import { printedText } from '@core/document/runs'
import { sceneAt, scenesOf } from '@core/document/scenes'
import { readScriptMeta } from '@core/document/stored-meta'
import { applyChanges } from '@core/edits/apply'
import { moveScene, spliceChanges } from '@core/edits/blocks'
import { blockById } from '@core/edits/change'
import { editorMessages } from '@core/i18n/messages/editor'
import { dropEmptySummary, readSummary, setSceneColor, writeSummary } from '@core/project/cards'
import { readOutline, writeOutline } from '@core/project/outlines'
import { listParts, movePart, partsOf } from '@core/project/parts'
import type * as Y from 'yjs'
import type { DocumentLink } from '../../data/document-link'
import type { Translate } from '../../data/locale'
import { MANUSCRIPT_VIEW, openPlace } from '../../data/navigation'
import { newId } from '../../data/new-id'
import { call } from '../../data/operations'
import { partName } from '../../data/part-name'
import { editDocument, WRITER } from '../../editor/history'
import { keepUndo } from '../../ui/undo-stack'
import type { Move } from './Sortable'

export interface CardFace {
  id: string
  number: string
  title: string
  /** The title as it was typed. */
  typedTitle: string
  color?: string
  /** Who speaks. */
  cast?: string
  /** Its first words, which stand in for a summary. */
  opening?: string
  isOmitted?: boolean
  isFixed?: boolean
  /** The act or the section that starts with it. */
  opens?: string
}

/** What the board does with a script's scenes or a novel's chapters. */
export interface Deck {
  link: DocumentLink
  read: (doc: Y.Doc) => CardFace[]
  readText: (id: string) => string
  writeText: (id: string, text: string) => void
  leaveText?: (id: string) => void
  setTitle: (id: string, title: string) => void
  setColor: (id: string, color: string | undefined) => void
  move: Move
  open: (id: string) => void
  /** Adds a card at the end, and gives its id. */
  add: (title: string) => Promise<string>
}

const OPENING = /^.{1,80}(?=\s|$)|^.{1,48}/su

const openingOf = cachedBy((line: Block) => {
  const text = line.kind === 'action' || line.kind === 'dialogue' ? oneLine(printedText(line)) : ''
  const [start] = OPENING.exec(text) ?? []
  return start && (start === text ? text : `${start}…`)
})

export function sceneDeck(link: DocumentLink, t: Translate): Deck {
  const { doc, projectId, documentId: partId } = link
  const index = indexOf(doc)
  const retitle = (id: string, text: string) => {
    const heading = blockById(index, id)
    if (!heading || !text) return
    const splices = [{ from: 0, to: printedText(heading).length, text }]
    editDocument(doc, () => applyChanges(doc, spliceChanges(index, [{ id, splices }])))
  }
  return {
    link,
    read() {
      const { blocks } = index
      const isLocked = readScriptMeta(doc).production?.scenesLocked
      return scenesOf(blocks).map(({ block: { id, attrs }, number, heading, characters, start, end }, at, all) => {
        const between = blocks.slice(all[at - 1]?.end ?? 0, start)
        const first = blocks.slice(start + 1, end).find(openingOf)
        const openers = between.filter(({ kind }) => kind === 'section' || kind === 'act_start')
        return {
          id,
          number,
          title: heading.toUpperCase() || t(editorMessages.untitledScene),
          typedTitle: heading,
          color: attrs?.color,
          cast: characters.join(', '),
          opening: first && openingOf(first),
          isOmitted: attrs?.omitted !== undefined,
          isFixed: isLocked && attrs?.omitted !== undefined,
          opens: openers.map(printedText).join(' · '),
        }
      })
    },
    readText: (id) => readSummary(doc, id),
    writeText: (id, text) => doc.transact(() => writeSummary(doc, id, text, newId), WRITER),
    leaveText: (id) => doc.transact(() => dropEmptySummary(doc, id), WRITER),
    setTitle: retitle,
    setColor: (id, color) => editDocument(doc, () => setSceneColor(doc, id, color)),
    move(id, targetId, side) {
      const target = sceneAt(index.blocks, index.positionOf(targetId))
      // The block after the scene, and not the next heading: that may stand in the next act.
      if (target)
        editDocument(doc, () =>
          moveScene(doc, id, side === 'before' ? targetId : (index.blocks[target.end]?.id ?? null)),
        )
    },
    open: (blockId) => openPlace({ projectId, partId, blockId }),
    async add(title) {
      const last = index.blocks.at(-1)!
      const isBlank = last.runs.length === 0 && !last.attrs && last.kind !== 'page_break'
      const block = { id: isBlank ? last.id : newId(), kind: 'scene_heading' as const, runs: [{ text: title }] }
      editDocument(doc, () =>
        applyChanges(doc, [
          isBlank ? { type: 'update', block } : { type: 'insert', at: { side: 'before', id: null }, blocks: [block] },
        ]),
      )
      return block.id
    },
  }
}

export function chapterDeck(link: DocumentLink, t: Translate): Deck {
  const { doc, projectId } = link
  const parts = partsOf(doc)
  return {
    link,
    read: () =>
      listParts(doc)
        .filter(({ number }) => number > 0)
        .map((part) => {
          const { id, number, title, color } = part
          return { id, number: String(number), title: partName(t, 'novel', part), typedTitle: title, color }
        }),
    readText: (id) => readOutline(doc, id),
    writeText: (id, text) => writeOutline(doc, id, text),
    setTitle: (id, title) => keepUndo(doc, parts.change(id, 'title', title)),
    setColor: (id, color) => keepUndo(doc, parts.change(id, 'color', color)),
    move(id, targetId, side) {
      const others = listParts(doc).filter((part) => part.id !== id)
      const order = parts.get(id)?.order
      keepUndo(doc, () => parts.update(id, { order }))
      movePart(doc, id, others.findIndex((part) => part.id === targetId) + (side === 'after' ? 1 : 0))
    },
    open: (partId) => openPlace({ projectId, partId }, MANUSCRIPT_VIEW),
    add: async () => (await call('add_part', { project_id: projectId })).part_id,
  }
}

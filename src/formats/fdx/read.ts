import type { BlockContent } from '@core/document/block'
import type { Production, RevisionSet, Screenplay, TitlePage } from '@core/document/manuscript'
import { normalizeRuns, printedText } from '@core/document/runs'
import { importLosses } from '@core/i18n/messages/formats'
import { pageMetrics } from '@core/layout/metrics'
import { revisionsIn } from '@core/layout/revisions'
import { titleParagraphs } from '@core/layout/title-page'
import { markText } from '@core/production/mark-text'
import { Stretch } from '@core/production/stretch'
import type { ReadContext } from '../format'
import { fileRefusal } from '../plumbing/refusal'
import { childOf, childrenOf, descendantsOf, numberOf, readXml, type Xml } from '../plumbing/xml'
import { addAside } from '../script/asides'
import { compact, makeBlock } from '../script/formats'
import { titlePageFrom } from '../script/title-fields'
import { locator, stretchesOf } from './positions'
import { noteRun, readParagraphs, readRuns, type Reading } from './read-paragraphs'
import { readElements, readSettings } from './read-settings'
import { isYes, readColor, readFormat } from './values'

const FORMAT = 'Final Draft (FDX)'

export function readFdx(bytes: Uint8Array, { losses }: ReadContext): Screenplay {
  const root = readXml(bytes, FORMAT)
  const content = childOf(root, 'Content')
  if (root.name !== 'FinalDraft' || !content) throw fileRefusal('damaged', { format: FORMAT })

  const settings = readSettings(root, losses)
  const revisions = readRevisions(root)
  const reading: Reading = {
    settings,
    elements: readElements(root, pageMetrics(settings).width),
    revisionIds: new Map([...revisions].map(([fileId, { id }]) => [fileId, id])),
    losses,
    paragraphs: new Map(),
  }
  const blocks = readParagraphs(content, reading)
  placeByPosition(root, blocks, reading)
  losses.add(importLosses.beats, childrenOf(childOf(root, 'ListItems')).length)
  losses.add(importLosses.pictures, childrenOf(childOf(root, 'Images')).length)
  losses.add(importLosses.alternatives, childrenOf(childOf(root, 'AltCollection')).length)

  const numbers = childOf(root, 'SceneNumberOptions')?.attrs
  const numbersShown = isYes(numbers?.ShowNumbersOnLeft) !== false || isYes(numbers?.ShowNumbersOnRight) !== false
  const showSceneNumbers = !numbersShown && blocks.some((block) => block.attrs?.number) ? false : undefined
  return {
    titlePage: readTitlePage(childOf(root, 'TitlePage'), reading),
    blocks,
    ...compact({
      settings: compact({ ...settings, showSceneNumbers }),
      production: readProduction(root, blocks, revisions),
    }),
  }
}

function readTitlePage(page: Xml | undefined, reading: Reading): TitlePage {
  const nodes = descendantsOf(childOf(page, 'Content'), 'Paragraph')
  const paragraphs = nodes.map((node) => {
    const format = { left: 72, spaceBefore: 0, ...readFormat(node, pageMetrics(reading.settings).width) }
    return makeBlock('general', readRuns(node, reading, false), { format })
  })
  const fields = ownFields(page?.attrs.ScenaloomFields)
  const wordsOf = (blocks: BlockContent[]) => blocks.map(printedText).join('').replace(/\s/g, '')
  // Another program may have changed the page since we laid it out.
  return fields && wordsOf(titleParagraphs({ fields })) === wordsOf(paragraphs) ? { fields } : titlePageFrom(paragraphs)
}

function ownFields(query: string | undefined): TitlePage['fields'] | undefined {
  return query === undefined ? undefined : [...new URLSearchParams(query)].map(([key, value]) => ({ key, value }))
}

/** By the file's id. Final Draft keeps a set's date in its name: "Blue Rev. (03/17/21)". */
function readRevisions(root: Xml): Map<string, RevisionSet> {
  const sets = new Map<string, RevisionSet>()
  for (const { attrs } of childrenOf(childOf(root, 'Revisions'), 'Revision')) {
    if (!attrs.ID || attrs.ID === '0') continue
    const label = attrs.Name ?? attrs.ID
    const [ending = '', month, day, year] = / ?\((?:mm\/dd\/yy|(0[1-9]|1[0-2])\/([0-3]\d)\/(\d\d))\)$/.exec(label) ?? []
    const set = {
      id: attrs.ScenaloomID ?? attrs.ID,
      name: label.slice(0, label.length - ending.length),
      color: readColor(attrs.PageColor) ?? '#ffffff',
      date: year && `${Number(year) < 70 ? 20 : 19}${year}-${month}-${day}`,
      issued: isYes(attrs.ScenaloomIssued),
    }
    sets.set(attrs.ID, compact(set)!)
  }
  return sets
}

function readProduction(root: Xml, blocks: BlockContent[], sets: Map<string, RevisionSet>): Production | undefined {
  const revisions = childOf(root, 'Revisions')?.attrs
  const pagesLocked = blocks.some((block) => block.attrs?.pageLocks)
  // Final Draft has no switch for this. Numbers such as 10A, omitted scenes and locked pages show a script in production.
  const inProduction = pagesLocked || blocks.some(({ attrs }) => attrs?.omitted || /\p{L}/u.test(attrs?.number ?? ''))
  const scenesLocked =
    isYes(childOf(root, 'SceneNumberOptions')?.attrs.ScenaloomLocked) ??
    (inProduction && blocks.some((block) => block.attrs?.number))
  const activeRevision = isYes(revisions?.RevisionMode) ? sets.get(revisions?.ActiveSet ?? '')?.id : undefined
  // A set that has marks and no date is over, or the next revision would use it again.
  const used = new Set(sets.size > 0 ? blocks.flatMap((block) => revisionsIn(block)) : [])
  const settled = (set: RevisionSet) =>
    used.has(set.id) && !set.date && set.id !== activeRevision ? { issued: true, ...set } : set
  const pageRevisions = childrenOf(childOf(root, 'LockedPages'), 'LockedPage').flatMap(({ attrs }) => {
    const set = sets.get(attrs.ScenaloomRevision ?? '')
    return set && attrs.PageNumber ? [[attrs.PageNumber, set.id] as const] : []
  })
  return compact({
    pageRevisions: pageRevisions.length > 0 ? Object.fromEntries(pageRevisions) : undefined,
    prefixNumbers: isYes(childOf(root, 'SceneNumberOptions')?.attrs.ScenaloomPrefix) || undefined,
    scenesLocked: scenesLocked || undefined,
    pagesLocked: pagesLocked || undefined,
    revisions: sets.size > 0 ? [...sets.values()].map(settled) : undefined,
    activeRevision,
  })
}

/** Page locks, marks of deleted text and newer versions' notes stand apart from the script and point into it. */
function placeByPosition(root: Xml, blocks: BlockContent[], { paragraphs, revisionIds, losses }: Reading): void {
  const locate = locator(stretchesOf(paragraphs))
  for (const { attrs } of childrenOf(childOf(root, 'LockedPages'), 'LockedPage')) {
    const place = locate(numberOf(attrs.Position) ?? -1)
    if (!place || !attrs.PageNumber) losses.add(importLosses.pageLocks)
    else ((place.block.attrs ??= {}).pageLocks ??= []).push({ label: attrs.PageNumber, offset: place.offset })
  }
  for (const { attrs } of childrenOf(childOf(root, 'DeletedText'), 'DeletedTextLocation')) {
    const { block = blocks.at(-1), offset = 0 } = locate(numberOf(attrs.Offset) ?? -1) ?? {}
    const revised = revisionIds.get(attrs.RevisionID ?? '')
    if (!block || !revised || attrs.ScenaloomOnText) continue
    // The asterisk belongs beside the line of the cut, so a letter there takes the mark.
    const start = Math.min(offset, printedText(block).length - 1)
    const touched = { start, end: start + 1, mark: 'touched' as const }
    if (offset > 0) block.runs = markText(new Stretch([{ ...block, id: '' }]), [touched], revised)[0]!.runs
    else block.attrs = { ...block.attrs, revised }
  }
  const notes = ['ScriptNotes', 'UnanchoredScriptNotes'].flatMap((name) =>
    childrenOf(childOf(root, name), 'ScriptNote'),
  )
  if (notes.length > 0 && blocks.length === 0) blocks.push(makeBlock('action', []))
  for (const [block, own] of groupByBlock(
    notes,
    (note) => locate(numberOf(note.attrs.Range) ?? -1)?.block ?? blocks[0]!,
  )) {
    const runs = [...block.runs]
    for (const { text, marks } of own.map(noteRun)) addAside(runs, text, marks)
    block.runs = normalizeRuns(runs)
  }
}

function groupByBlock(notes: Xml[], blockOf: (note: Xml) => BlockContent): Map<BlockContent, Xml[]> {
  const groups = new Map<BlockContent, Xml[]>()
  for (const note of notes) {
    const block = blockOf(note)
    if (!groups.get(block)?.push(note)) groups.set(block, [note])
  }
  return groups
}

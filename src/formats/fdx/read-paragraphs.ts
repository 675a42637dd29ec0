import { plainBlock, type BlockContent, type Marks, type Run, type ScriptKind } from '@core/document/block'
import type { ScriptSettings } from '@core/document/manuscript'
import { isAside, normalizeRuns } from '@core/document/runs'
import { importLosses } from '@core/i18n/messages/formats'
import { elementMetrics, isPrinted, pageMetrics } from '@core/layout/metrics'
import type { Losses } from '../plumbing/losses'
import { childOf, childrenOf, descendantsOf, textOf, type Xml } from '../plumbing/xml'
import { addAside } from '../script/asides'
import { kindNamed, sectionLevel, standardKind } from '../script/element-names'
import { compact, departures, makeBlock, marksWhere } from '../script/formats'
import type { Element } from './read-settings'
import { isYes, readColor, readFormat, styleWords } from './values'

export interface Reading {
  settings: ScriptSettings
  elements: Map<string, Element>
  /** Our id for each of the file's revision ids. */
  revisionIds: Map<string, string>
  losses: Losses
  /** The blocks that stand for a paragraph of the script, and the dual dialogue that each is in, if any. */
  paragraphs: Map<BlockContent, Xml | undefined>
}

/** One block for each paragraph, dual dialogue flattened. */
export function readParagraphs(content: Xml | undefined, reading: Reading): BlockContent[] {
  return childrenOf(content, 'Paragraph').flatMap((paragraph) => {
    const dual = childOf(paragraph, 'DualDialogue')
    if (!dual) return readParagraph(paragraph, reading)
    const blocks = readParagraphs(dual, reading)
    for (const block of blocks) if (reading.paragraphs.has(block)) reading.paragraphs.set(block, dual)
    const [first, second] = blocks.filter((block) => block.kind === 'character')
    if (second) second.attrs = { ...second.attrs, dual: true }
    if (first && isYes(paragraph.attrs.StartsNewPage))
      first.attrs = { ...first.attrs, format: { ...first.attrs?.format, startsNewPage: true } }
    const beside = readRuns(paragraph, reading, false)
    return beside.some((run) => run.text.trim()) ? [...blocks, makeBlock('action', beside)] : blocks
  })
}

function readParagraph(paragraph: Xml, reading: Reading): BlockContent[] {
  const { blocks: before, rest } = readCarried(paragraph)
  if (paragraph.attrs.ScenaloomOnlyCarries) return before
  const { settings, elements, losses } = reading
  const type = paragraph.attrs.Type || 'General'
  const element = elements.get(type.toLowerCase())
  const isCustom = !standardKind(type)
  const own = readFormat(paragraph, pageMetrics(settings).width)
  let kind: ScriptKind = kindNamed(type) ?? element?.kind ?? 'general'
  const isNote = isCustom && /^notes?$/i.test(type)
  if (isCustom && element?.hidden && kind !== 'section') kind = 'synopsis'
  if (isCustom && element && !element.hidden && /^sequence$/i.test(type)) kind = 'general'
  if (kind === 'action' && own.align === 'center') kind = 'centered'

  const runs = readRuns(rest, reading, elementMetrics({ kind }, settings).capitals)
  const properties = childOf(paragraph, 'SceneProperties')
  for (const beat of descendantsOf(properties, 'CharacterArcBeat'))
    if (noteText(beat).trim()) addAside(runs, `${beat.attrs.Name ?? ''}: ${noteText(beat)}`)
  const summaries = childrenOf(properties, 'Summary')
  const summary = summaries.find((node) => !node.attrs.ScenaloomSynopsis)
  const omitted = childOf(paragraph, 'OmittedScene')
  const title = properties?.attrs.Title || undefined
  if (title) losses.add(importLosses.sceneTitles)

  const provisional = paragraph.attrs.ScenaloomProvisional
  let block: BlockContent
  if (isNote) block = makeBlock('action', normalizeRuns(runs.map(({ text }) => ({ text, marks: { note: true } }))))
  else if (!isPrinted({ kind, runs: [] }))
    block = makeBlock(kind, runs, { level: kind === 'section' ? sectionLevel(type) : undefined })
  else {
    if (isCustom && !kindNamed(type)) losses.add(importLosses.customElements)
    if (paragraph.attrs.ScenaloomAfterBreak) delete own.startsNewPage
    const { capitals: _capitals, bold, italic, underline, ...inherited } = (isCustom && element?.format) || {}
    const usual = elementMetrics({ kind }, settings)
    const look = {
      bold: bold && !usual.bold,
      italic: italic && !usual.italic,
      underline: underline && !usual.underline,
    }
    block = makeBlock(kind, withMarks(runs, marksWhere(look)), {
      number: (kind === 'scene_heading' && !provisional && paragraph.attrs.Number?.trim()) || undefined,
      prefixed: provisional === 'Prefix' || undefined,
      summary: noteText(summary) || undefined,
      color: sceneColor(properties),
      format: departures({ ...inherited, ...own }, kind, settings),
      omitted: omitted && readParagraphs(omitted, { ...reading, paragraphs: new Map() }),
      foreign: compact({ fdxType: isCustom ? type : undefined, fdxKind: isCustom ? kind : undefined, fdxTitle: title }),
    })
  }
  reading.paragraphs.set(block, undefined)
  const synopses = summaries.filter((node) => node !== summary).map((node) => plainBlock('synopsis', noteText(node)))
  return [...before, block, ...synopses]
}

function withMarks(runs: Run[], marks: Marks): Run[] {
  return normalizeRuns(runs.map((run) => (isAside(run) ? run : { ...run, marks: { ...run.marks, ...marks } })))
}

function sceneColor(properties: Xml | undefined): string | undefined {
  const color = readColor(properties?.attrs.Color)
  return properties?.attrs.ScenaloomHue ?? (color === '#ffffff' ? undefined : color)
}

/** Our page breaks and lines of notes have no paragraph of their own: the next one lists them and holds their notes. */
function readCarried(paragraph: Xml): { blocks: BlockContent[]; rest: Xml } {
  const list = paragraph.attrs.ScenaloomCarries
  if (!list) return { blocks: [], rest: paragraph }
  const notes = childrenOf(paragraph, 'ScriptNote')
  let taken = 0
  const blocks = list.split(' ').map((entry) => {
    const [kind, count] = entry.split(':')
    const own = notes.slice(taken, (taken += Math.max(0, Number(count) || 0)))
    return makeBlock(kind === 'page_break' ? kind : 'action', normalizeRuns(own.map(noteRun)))
  })
  const carried = new Set<unknown>(notes.slice(0, taken))
  return { blocks, rest: { ...paragraph, children: paragraph.children.filter((node) => !carried.has(node)) } }
}

/** `inCapitals` says that the element shows capitals anyway, so the typed case can stay. */
export function readRuns(paragraph: Xml, { revisionIds, losses }: Reading, inCapitals: boolean): Run[] {
  const runs: Run[] = []
  const leading: Run[] = []
  for (const node of childrenOf(paragraph)) {
    if (node.name === 'ScriptNote') {
      const note = noteRun(node)
      if (runs.length > 0) addAside(runs, note.text, note.marks)
      else leading.push(note)
    }
    if (node.name !== 'Text') continue
    const words = styleWords(node)
    const text = textOf(node).replace(/\r\n?|[\u2028\u2029]/g, '\n')
    const revision = revisionIds.get(node.attrs.RevisionID ?? '')
    const marks = marksWhere({
      bold: words.includes('bold'),
      italic: words.includes('italic'),
      underline: words.some((word) => word.includes('underline')),
      strike: words.includes('strikeout'),
      boneyard: words.includes('hiddentext') && !/^(?:outline|summary|note)/i.test(paragraph.attrs.Type ?? ''),
      revision,
      touched: revisionIds.get(node.attrs.ScenaloomTouched ?? ''),
    })
    if (text) runs.push({ text: words.includes('allcaps') && !inCapitals ? text.toUpperCase() : text, marks })
    if (node.attrs.TagNumber) losses.add(importLosses.tags)
    if (text.trim() && hasOwnLook(node, revision !== undefined)) losses.add(importLosses.textLook)
  }
  // Final Draft puts a paragraph's notes first. Ours read better after the words.
  for (const note of leading) addAside(runs, note.text, note.marks)
  return normalizeRuns(runs)
}

function hasOwnLook({ attrs }: Xml, revised: boolean): boolean {
  const colored = !revised && (readColor(attrs.Color) ?? '#000000') !== '#000000'
  const highlighted = (readColor(attrs.Background) ?? '#ffffff') !== '#ffffff'
  return colored || highlighted || !/courier/i.test(attrs.Font ?? 'Courier') || (attrs.Size ?? '12') !== '12'
}

export function noteRun(note: Xml): Run {
  if (note.attrs.Name === 'Boneyard') return { text: noteText(note), marks: { boneyard: true } }
  return { text: [note.attrs.Name, noteText(note)].filter(Boolean).join('\n'), marks: { note: true } }
}

function noteText(holder: Xml | undefined): string {
  return descendantsOf(holder, 'Paragraph')
    .map((paragraph) => childrenOf(paragraph, 'Text').map(textOf).join(''))
    .join('\n')
}

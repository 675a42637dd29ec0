import type { BlockContent } from '@core/document/block'
import type { Production, Screenplay } from '@core/document/manuscript'
import { isAside } from '@core/document/runs'
import { titleParagraphs } from '@core/layout/title-page'
import { writeXml, xml, type Xml } from '../plumbing/xml'
import { stretchesOf } from './positions'
import { provisionalNumbers, withShownLabels } from './shown-labels'
import { writeColor, writeFormat, yesOrNo } from './values'
import { writeParagraphs, writeRuns, type Writing } from './write-paragraphs'
import { writeSettings } from './write-settings'

// What an FDX cannot say goes into attributes that start with "Scenaloom". Other programs pass over them.

export function writeFdx(screenplay: Screenplay): string {
  const blocks = withShownLabels(screenplay)
  const writing: Writing = {
    settings: screenplay.settings,
    provisional: provisionalNumbers(screenplay),
    revisionIds: numberRevisions(screenplay),
    paragraphs: new Map(),
    hiddenTypes: new Set(),
    noteCount: 0,
  }
  const root = xml('FinalDraft', { DocumentType: 'Script', Template: 'No', Version: '5' }, [
    xml('Content', {}, writeParagraphs(blocks, writing)),
    writeTitlePage(screenplay, writing),
    ...writeSettings(screenplay, writing.hiddenTypes),
    ...writePositions(blocks, screenplay.production, writing),
    writeRevisions(screenplay.production, writing),
  ])
  return `<?xml version="1.0" encoding="UTF-8" standalone="no" ?>\n${writeXml(root)}\n`
}

function writeTitlePage({ titlePage, settings }: Screenplay, writing: Writing): Xml | undefined {
  const paragraphs = titleParagraphs(titlePage, settings)
  if (paragraphs.length + titlePage.fields.length === 0) return undefined
  const fields = new URLSearchParams(titlePage.fields.map(({ key, value }): [string, string] => [key, value]))
  const nodes = paragraphs.map(({ runs, attrs }) =>
    xml('Paragraph', writeFormat(attrs?.format ?? {}), runs.length > 0 ? writeRuns(runs, writing) : [xml('Text')]),
  )
  const ScenaloomFields = paragraphs === titlePage.paragraphs ? undefined : fields.toString()
  return xml('TitlePage', { ScenaloomFields }, [xml('Content', {}, nodes)])
}

/** An FDX numbers its sets from 1. A mark whose set is not listed still gets a number, or it would be lost. */
function numberRevisions({ production, blocks }: Screenplay): Map<string, string> {
  const ids = new Set(production?.revisions?.map(({ id }) => id))
  for (const { runs, attrs } of blocks)
    for (const id of [attrs?.revised, ...runs.flatMap(({ marks }) => [marks?.revision, marks?.touched])])
      if (id) ids.add(id)
  const areNumbers = [...ids].every((id) => /^[1-9]\d{0,5}$/.test(id))
  return new Map([...ids].map((id, index) => [id, areNumbers ? id : String(index + 1)]))
}

function writeRevisions(production: Production | undefined, { revisionIds }: Writing): Xml | undefined {
  if (revisionIds.size === 0) return undefined
  const listed = new Map(production?.revisions?.map((set) => [set.id, set]))
  const sets = [...revisionIds].map(([id, ID]) => {
    const { name = id, color, date, issued } = listed.get(id) ?? {}
    return xml('Revision', {
      ID,
      Name: date ? `${name} (${date.slice(5, 7)}/${date.slice(8, 10)}/${date.slice(2, 4)})` : name,
      Mark: '*',
      FullRevision: 'No',
      PageColor: writeColor(color),
      ScenaloomID: id === ID ? undefined : id,
      ScenaloomIssued: yesOrNo(issued),
    })
  })
  const active = revisionIds.get(production?.activeRevision ?? '')
  const latest = revisionIds.get(production?.revisions?.findLast((set) => set.issued)?.id ?? '')
  const ActiveSet = active ?? latest ?? sets[0]!.attrs.ID
  return xml('Revisions', { ActiveSet, RevisionMode: yesOrNo(active !== undefined), Location: '7.75' }, sets)
}

function writePositions(
  blocks: readonly BlockContent[],
  production: Production | undefined,
  { paragraphs, revisionIds }: Writing,
): Xml[] {
  const stretches = stretchesOf(paragraphs)
  const locks: Xml[] = []
  const deletions: Xml[] = []
  let next = 0
  for (const block of blocks) {
    // A block without a paragraph takes the place of the next one that has one.
    const stretch = stretches[next] ?? stretches.at(-1)
    if (!stretch) break
    const isOwn = stretch.block === block
    if (isOwn) next++
    for (const { label, offset } of block.attrs?.pageLocks ?? []) {
      const position = stretch.start + (isOwn && !stretch.inDual ? Math.min(offset, stretch.length - 1) : 0)
      const place = { LevelIndex: String(locks.length), LockLevel: '0', PageNumber: label, Position: String(position) }
      locks.push(
        xml('LockedPage', { ...place, ScenaloomRevision: revisionIds.get(production?.pageRevisions?.[label] ?? '') }),
      )
    }
    const RevisionID = revisionIds.get(
      block.attrs?.revised ?? (block.runs.length === 0 ? block.attrs?.added : '') ?? '',
    )
    if (RevisionID) deletions.push(xml('DeletedTextLocation', { Offset: String(stretch.start), RevisionID }))
    // Text that was only touched is not shown as new there: a mark of deleted text gives its line the asterisk.
    let offset = 0
    for (const { text, marks } of block.runs.filter((run) => !isAside(run))) {
      const Offset = String(stretch.start + (isOwn && !stretch.inDual ? offset : 0))
      const set = revisionIds.get(marks?.touched ?? '')
      if (set) deletions.push(xml('DeletedTextLocation', { Offset, RevisionID: set, ScenaloomOnText: 'Yes' }))
      offset += text.length
    }
  }
  return [xml('LockedPages', {}, locks), xml('DeletedText', {}, deletions)].filter(
    ({ children }) => children.length > 0,
  )
}

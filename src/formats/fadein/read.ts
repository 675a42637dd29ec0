import type { BlockContent, Run } from '@core/document/block'
import type { ElementFormat, Production, Screenplay, ScriptSettings } from '@core/document/manuscript'
import { normalizeRuns, printedText } from '@core/document/runs'
import { importLosses } from '@core/i18n/messages/formats'
import { isPrinted, pageMetrics } from '@core/layout/metrics'
import type { ReadContext } from '../format'
import type { Losses } from '../plumbing/losses'
import { fileRefusal } from '../plumbing/refusal'
import { childOf, childrenOf, numberOf, readXml, textOf, type Xml } from '../plumbing/xml'
import { openZip } from '../plumbing/zip'
import { addAside } from '../script/asides'
import { kindNamed, sectionLevel, standardKind } from '../script/element-names'
import { compact, departures, makeBlock, marksWhere, paperOfSize, roundPoints, withCentered } from '../script/formats'
import { titlePageFrom } from '../script/title-fields'

const FORMAT = 'Fade In'
const TITLE_KEYS = new Map(
  Object.entries({ Title: 'Title', Author: 'Author', Copyright: 'Copyright', Draft: 'Draft date', Contact: 'Contact' }),
)
const ALIGNMENTS = ['left', 'center', 'right', 'justify'] as const

type Attrs = Xml['attrs']

interface Sheet {
  styles: Map<string, Attrs>
  /** The edges from which indents count, in points from the paper's left edge. */
  left: number
  right: number
  settings: ScriptSettings
  losses: Losses
}

export async function readFadeIn(bytes: Uint8Array, { losses }: ReadContext): Promise<Screenplay> {
  const file = await (await openZip(bytes, FORMAT)).read('document.xml')
  const root = file && readXml(file, FORMAT)
  const body = childOf(root, 'paragraphs')
  if (!root || !body) throw fileRefusal('damaged', { format: FORMAT })

  const sheet = readSheet(root, losses)
  const paragraphs = childrenOf(body, 'para')
  let awaitsPartner = false
  const blocks = paragraphs.map((paragraph) => {
    const block = readParagraph(paragraph, sheet)
    // Fade In marks the first cue of a pair.
    if (block.kind === 'character') {
      if (awaitsPartner) block.attrs = { ...block.attrs, dual: true }
      awaitsPartner = !awaitsPartner && isOn({ ...attrsOf(paragraph), ...styleOf(paragraph) }.dualdialogue)
    } else awaitsPartner &&= ['dialogue', 'parenthetical', 'lyrics'].includes(block.kind)
    return block
  })

  const titleNodes = childrenOf(childOf(root, 'titlepage'), 'para')
  const titleParagraphs = titleNodes.map((node) =>
    makeBlock('general', readRuns(node, losses), {
      format: compact({ left: sheet.left, right: sheet.right, ...readFormat(styleOf(node), sheet) }),
    }),
  )
  const titleKeys = titleNodes.map((node) => TITLE_KEYS.get(node.attrs.bookmark ?? ''))
  if (isOn(attrsOf(childOf(root, 'settings')).pageslocked)) losses.add(importLosses.pageLocks)
  return {
    titlePage: titlePageFrom(titleParagraphs, titleKeys),
    blocks,
    ...compact({ settings: compact(sheet.settings), production: readProduction(root, blocks) }),
  }
}

/** Versions of the format spell one name as `scene_number`, `sceneNumber` or `scenenumber`. */
function attrsOf(node: Xml | undefined): Attrs {
  const entries = Object.entries(node?.attrs ?? {})
  return Object.fromEntries(entries.map(([name, value]) => [name.replaceAll('_', '').toLowerCase(), value]))
}

const styleOf = (paragraph: Xml) => attrsOf(childOf(paragraph, 'style'))
const baseOf = (style: Attrs) => style.basestyle ?? style.basestylename ?? ''
const isOn = (value: string | undefined) => value === '1' || value === 'true'

/** Lengths are in tenths of a millimetre. */
function pointsOf(length: string | undefined): number | undefined {
  const number = numberOf(length)
  return number === undefined ? undefined : Math.round((number * 72) / 254)
}

function readSheet(root: Xml, losses: Losses): Sheet {
  const page = attrsOf(childOf(root, 'settings'))
  const paper = paperOfSize(pointsOf(page.pagewidth) ?? 612, pointsOf(page.pageheight) ?? 792, losses)
  const styles = childrenOf(childOf(root, 'styles'), 'style').map(attrsOf)
  const sheet: Sheet = {
    styles: new Map(styles.map((style) => [style.name ?? '', style])),
    left: pointsOf(page.marginleft) ?? 108,
    right: pageMetrics({ paper }).width - (pointsOf(page.marginright) ?? 72),
    settings: {},
    losses,
  }
  const elements: NonNullable<ScriptSettings['elements']> = {}
  for (const style of styles) {
    const kind = style.name === 'Normal Text' ? 'general' : standardKind(style.name ?? '')
    const plain = { align: 'left', left: sheet.left, right: sheet.right, spaceBefore: 0 } as const
    const look = { capitals: isOn(style.allcaps), bold: isOn(style.bold), italic: isOn(style.italic) }
    if (kind) elements[kind] = departures({ ...plain, ...readFormat(style, sheet), ...look }, kind)
  }
  sheet.settings = {
    paper,
    topMargin: pointsOf(page.margintop),
    bottomMargin: pointsOf(page.marginbottom),
    elements: withCentered(elements),
    autoContinued: page.dialoguecontinues === 'false' ? false : undefined,
  }
  return sheet
}

function readFormat(style: Attrs, sheet: Sheet): ElementFormat {
  const left = pointsOf(style.leftindent)
  const right = pointsOf(style.rightindent)
  const blankLines = numberOf(style.spacebefore)
  const format = {
    align: ALIGNMENTS.find((align) => align === style.align),
    left: left === undefined ? undefined : sheet.left + left,
    right: right === undefined ? undefined : roundPoints(sheet.right - right),
    spaceBefore: blankLines === undefined ? undefined : blankLines * 12,
    lineSpacing: numberOf(style.linespacing),
    startsNewPage: isOn(style.pagebreakbefore) || undefined,
  }
  return compact(format) ?? {}
}

function readParagraph(paragraph: Xml, sheet: Sheet): BlockContent {
  const attrs = attrsOf(paragraph)
  const style = styleOf(paragraph)
  const name = baseOf(style)
  const custom = kindNamed(name) ? undefined : (sheet.styles.get(name) ?? {})
  if (custom && name) sheet.losses.add(importLosses.customElements)
  let kind = kindNamed(custom ? baseOf(custom) : name) ?? 'general'
  if (kind === 'action' && style.align === 'center') kind = 'centered'

  const runs = readRuns(paragraph, sheet.losses)
  // Fade In draws the brackets itself.
  if (kind === 'parenthetical' && !/^\s*[(（]/.test(printedText({ kind, runs }))) {
    runs.unshift({ text: '(' })
    runs.push({ text: ')' })
  }
  const isHeading = kind === 'scene_heading'
  addAside(runs, attrs.note ?? '')
  if (!isHeading) addAside(runs, attrs.synopsis ?? '')
  const format = readFormat({ ...custom, ...style }, sheet)
  return makeBlock(kind, normalizeRuns(runs), {
    number: (isHeading && (attrs.scenenumber ?? attrs.number)) || undefined,
    summary: (isHeading && attrs.synopsis) || undefined,
    level: kind === 'section' ? sectionLevel(name) : undefined,
    format: isPrinted({ kind, runs: [] }) ? departures(format, kind, sheet.settings) : undefined,
  })
}

function readRuns(paragraph: Xml, losses: Losses): Run[] {
  const runs = childrenOf(paragraph, 'text').map((node) => {
    const attrs = attrsOf(node)
    if ((attrs.color ?? attrs.bgcolor ?? attrs.font) && textOf(node)) losses.add(importLosses.textLook)
    const marks = marksWhere({
      bold: isOn(attrs.bold),
      italic: isOn(attrs.italic),
      underline: isOn(attrs.underline),
      strike: isOn(attrs.strikethrough),
      revision: Number(attrs.revision) > 0 && attrs.revision,
    })
    return { text: textOf(node), marks }
  })
  if (childrenOf(paragraph).some((node) => /^alt/i.test(node.name))) losses.add(importLosses.alternatives)
  return normalizeRuns(runs)
}

function readProduction(root: Xml, blocks: BlockContent[]): Production | undefined {
  const ids = new Set(blocks.flatMap((block) => block.runs.flatMap((run) => run.marks?.revision ?? [])))
  const listed = childrenOf(childOf(root, 'lists', 'revision_colors')).map(attrsOf)
  const names = new Map(listed.map(({ index, name }) => [index, name]))
  const revisions = [...ids]
    .sort((a, b) => Number(a) - Number(b))
    .map((id) => ({ id, name: names.get(id) ?? id, color: '#ffffff' }))
  return revisions.length > 0 ? { revisions } : undefined
}

import type { BlockContent, Run } from '@core/document/block'
import type { ScriptSettings } from '@core/document/manuscript'
import { isAside, isOnlyAside, printedText } from '@core/document/runs'
import { elementMetrics, isPrinted } from '@core/layout/metrics'
import { dualPairAt } from '@core/layout/speech'
import { xml, type Xml } from '../plumbing/xml'
import { ELEMENT_NAMES, type ElementKind } from '../script/element-names'
import { writeColor, writeFormat } from './values'

export interface Writing {
  settings: ScriptSettings | undefined
  provisional: ReadonlySet<string>
  /** The file's number for each of our revision ids. */
  revisionIds: Map<string, string>
  /** The blocks that got a paragraph of the script, and the dual dialogue that each is in, if any. */
  paragraphs: Map<BlockContent, object | undefined>
  hiddenTypes: Set<string>
  noteCount: number
}

/** Page breaks and lines of notes would take room as paragraphs, so the next paragraph carries them. */
function isCarried(block: BlockContent): boolean {
  return block.kind === 'page_break' ? !printedText(block) : block.kind === 'action' && isOnlyAside(block)
}

export function writeParagraphs(blocks: readonly BlockContent[], writing: Writing): Xml[] {
  const nodes: Xml[] = []
  let carried: BlockContent[] = []
  let afterBreak = false
  let dual: { node: Xml; end: number } | undefined
  for (let index = 0; index < blocks.length; index++) {
    const block = blocks[index]!
    if (isCarried(block)) {
      carried.push(block)
      afterBreak ||= block.kind === 'page_break'
      continue
    }
    if (dual && index >= dual.end) dual = undefined
    const next = blocks[index + 1]
    const isSummary = next?.kind === 'synopsis' && next.runs.length === 1 && !next.runs[0]!.marks
    const synopsis = block.kind === 'scene_heading' && !block.attrs?.summary && isSummary ? next : undefined
    const node = carry(carried, writeParagraph(block, writing, synopsis), writing)
    carried = []
    if (afterBreak && isPrinted(block)) {
      if (!block.attrs?.format?.startsNewPage)
        Object.assign(node.attrs, { StartsNewPage: 'Yes', ScenaloomAfterBreak: 'Yes' })
      afterBreak = false
    }
    const end = dual ? undefined : dualPairAt(blocks, index)?.end
    if (end !== undefined) {
      dual = { node: xml('DualDialogue'), end }
      nodes.push(xml('Paragraph', { StartsNewPage: node.attrs.StartsNewPage }, [dual.node]))
    }
    ;(dual?.node.children ?? nodes).push(node)
    writing.paragraphs.set(block, dual)
    if (synopsis) index++
  }
  if (carried.length > 0)
    nodes.push(
      carry(carried, xml('Paragraph', { Type: 'General', ScenaloomOnlyCarries: 'Yes' }, [xml('Text')]), writing),
    )
  return nodes
}

function carry(blocks: BlockContent[], node: Xml, writing: Writing): Xml {
  if (blocks.length === 0) return node
  const list = blocks.map(({ kind, runs }) => `${kind}:${runs.length}`).join(' ')
  const notes = blocks.flatMap(({ runs }) => writeRuns(runs, writing))
  return xml(node.name, { ...node.attrs, ScenaloomCarries: list }, [...notes, ...node.children])
}

function typeOf({ kind, attrs }: BlockContent, { hiddenTypes }: Writing): string {
  if (attrs?.foreign?.fdxType && attrs.foreign.fdxKind === kind) return attrs.foreign.fdxType
  if (kind !== 'section' && kind !== 'synopsis') return ELEMENT_NAMES[kind as ElementKind] ?? ELEMENT_NAMES.action
  const type = kind === 'section' ? `Outline ${attrs?.level ?? 1}` : 'Summary'
  hiddenTypes.add(type)
  return type
}

/** A `synopsis` right under a heading goes on its index card. */
function writeParagraph(block: BlockContent, writing: Writing, synopsis?: BlockContent): Xml {
  const { kind, runs, attrs = {} } = block
  const summary = synopsis ? printedText(synopsis) : attrs.summary
  const color = writeColor(attrs.color)
  const card = { Color: color, ScenaloomHue: color ? undefined : attrs.color, Title: attrs.foreign?.fdxTitle }
  const format = kind === 'centered' ? { ...attrs.format, align: 'center' as const } : (attrs.format ?? {})
  const ScenaloomProvisional = writing.provisional.has(attrs.number ?? '')
    ? attrs.prefixed
      ? 'Prefix'
      : 'Yes'
    : undefined
  return xml(
    'Paragraph',
    { Type: typeOf(block, writing), Number: attrs.number, ScenaloomProvisional, ...writeFormat(format) },
    [
      Boolean(summary ?? attrs.color ?? card.Title) &&
        xml('SceneProperties', card, [
          summary !== undefined && xml('Summary', { ScenaloomSynopsis: synopsis && 'Yes' }, plainParagraphs(summary)),
        ]),
      ...writeRuns(runs, writing, elementMetrics(block, writing.settings).capitals),
      runs.every(isAside) && xml('Text'),
      attrs.omitted && xml('OmittedScene', {}, writeParagraphs(attrs.omitted, { ...writing, paragraphs: new Map() })),
    ],
  )
}

/** A run's Style replaces its element's, so an empty one is never written and any other keeps the capitals. */
export function writeRuns(runs: readonly Run[], writing: Writing, inCapitals = false): Xml[] {
  return runs.map((run) => {
    const { text, marks = {} } = run
    if (isAside(run)) {
      const attrs = { ID: String(++writing.noteCount), Name: marks.boneyard && 'Boneyard' }
      return xml('ScriptNote', attrs, plainParagraphs(text))
    }
    const style = [
      marks.bold && 'Bold',
      marks.italic && 'Italic',
      marks.underline && 'Underline',
      marks.strike && 'Strikeout',
    ]
      .filter(Boolean)
      .join('+')
    const Style = style ? `${style}${inCapitals ? '+AllCaps' : ''}` : undefined
    const [RevisionID, ScenaloomTouched] = [marks.revision, marks.touched].map((id) =>
      writing.revisionIds.get(id ?? ''),
    )
    return xml('Text', { Style, RevisionID, ScenaloomTouched }, [text])
  })
}

function plainParagraphs(text: string): Xml[] {
  return text.split('\n').map((line) => xml('Paragraph', {}, [xml('Text', {}, [line])]))
}

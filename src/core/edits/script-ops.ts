import { plainBlock, type Block, type BlockContent } from '../document/block'
import type { BlockIndex } from '../document/block-index'
import { blockHash, hashContent } from '../document/hash'
import { printedText } from '../document/runs'
import { opensScene, sceneAt } from '../document/scenes'
import { mapInSteps, type Steps } from '../document/steps'
import { OMITTED } from '../production/locked-scenes'
import { omission } from '../production/omit'
import type { ScriptEdit } from '../protocol/edits'
import { Refusal } from '../protocol/refusal'
import type { Draft } from './align'
import { changesToMatch } from './blocks'
import { gapPosition, lineOf, type Gap } from './change'
import { findReplacements } from './find'
import { findOnce } from './find-once'
import { parseFragment } from './fragment'
import { spellBlocks, type Preview } from './preview'
import { aboutEdit, invalidEdit, refuseOverlaps, required } from './refusals'
import { redraftBlock, signBlock, unstyled } from './rewrite'
import { plansOverlap, type ScriptPlan } from './script-plan'
import { spliceText, type Splice } from './word-diff'

export interface Planning {
  index: BlockIndex
  newId: () => string
  /** The app that writes. */
  author?: string
}

/** An edit names a line that is gone or no longer has the hash that it gave. */
export class LineChanged extends Error {
  readonly nodeId: string
  readonly gone: boolean

  constructor(nodeId: string, gone: boolean) {
    super()
    this.nodeId = nodeId
    this.gone = gone
  }
}

/** Checks edits against a script and works out what each does, changing nothing. */
export function* planScriptEdits(edits: readonly ScriptEdit[], planning: Planning): Steps<ScriptPlan[]> {
  const plans: ScriptPlan[] = []
  for (const edit of edits) {
    try {
      const planned = OPS[edit.op](edit, planning)
      const { preview, ...plan } = 'preview' in planned ? planned : yield* planned
      const heading = edit.node_id && headingAbove(planning.index, edit.node_id)
      plans.push({ ...plan, preview: { op: edit.op, ...preview, ...(heading && { scene: printedText(heading) }) } })
    } catch (error) {
      throw aboutEdit(error, plans.length, edits.length)
    }
    yield
  }
  refuseOverlaps(plans, plansOverlap)
  return plans
}

type OpPlan = Omit<ScriptPlan, 'preview'> & { preview: Omit<Preview, 'op'> }

const OPS: Record<ScriptEdit['op'], (edit: ScriptEdit, planning: Planning) => OpPlan | Steps<OpPlan>> = {
  rewrite_line(edit, { index }) {
    const block = namedBlock(edit, index)
    return rewording(block, { from: 0, to: printedText(block).length, text: required(edit, 'text') })
  },

  replace_text(edit, { index }) {
    const block = namedBlock(edit, index)
    const text = required(edit, 'replace')
    return rewording(block, { ...findOnce(printedText(block), required(edit, 'find'), 'line'), text })
  },

  *replace_all(edit, { index }) {
    const [find, replace] = [required(edit, 'find'), required(edit, 'replace')]
    if (!find) throw invalidEdit('"find" is empty. Give the words to replace.')
    const options = { matchCase: edit.match_case ?? true, wholeWord: edit.whole_word ?? true }
    const words = yield* findReplacements(index.blocks, find, replace, options)
    if (words.length === 0) {
      const advice = 'Check its spelling, or set match_case or whole_word to false.'
      throw new Refusal('mcp.findNotUnique', `The text of "find" does not occur in the script. ${advice}`)
    }
    const count = words.reduce((sum, { splices }) => sum + splices.length, 0)
    const lines = yield* mapInSteps(words, ({ id }) => lineOf(existing(index, id)))
    return { words, lines, preview: { before: find, after: replace, count } }
  },

  insert_action(edit, planning) {
    const anchor = namedBlock(edit, planning.index)
    const text = required(edit, 'text')
    if (!text.trim()) throw invalidEdit('"text" is empty. Give the action to insert.')
    return insertion({ side: 'after', id: anchor.id }, [plainBlock('action', text)], planning)
  },

  *insert_blocks(edit, planning) {
    const { index } = planning
    const position = required(edit, 'position')
    const at: Gap =
      position === 'start' || position === 'end'
        ? { side: position === 'start' ? 'after' : 'before', id: null }
        : { side: position, id: namedBlock(edit, index).id }
    const place = gapPosition(index, at)
    const contents = fragment(edit, index, place, place)
    yield
    return insertion(at, contents, planning)
  },

  *replace_blocks(edit, { index, newId, author }) {
    const { from, to, blocks } = namedRange(edit, index)
    const drafts: Draft[] = fragment(edit, index, from, to)
    yield
    // A numbered scene that is written anew is still that scene, however unlike its heading is.
    const { id, attrs } = blocks[0]!
    if (attrs?.number && !attrs.omitted && drafts[0]!.kind === 'scene_heading') drafts[0] = { ...drafts[0]!, id }
    // An app that read plain text knows of no emphasis, so that stays, unless taking it away is all that the edit can mean.
    const addsNothing = (draft: BlockContent, at: number) =>
      draft.kind === blocks[at]!.kind && hashContent(redraftBlock(blocks[at]!, draft)) === hashContent(blocks[at]!)
    const restyles = drafts.length === blocks.length && drafts.every(addsNothing)
    const written: BlockContent[] = []
    const changes = yield* changesToMatch(index, { from, to }, drafts, newId, (draft, old) => {
      written.push(old ? redraftBlock(restyles ? unstyled(old) : old, draft, author) : signBlock(draft, author))
      return written.at(-1)!
    })
    const preview = { before: spellBlocks(blocks), after: spellBlocks(written), types: written.map(({ kind }) => kind) }
    return { ...taking(blocks), changes, preview }
  },

  delete_blocks(edit, { index }) {
    const { blocks } = namedRange(edit, index)
    const { lines, span } = taking(blocks)
    return {
      lines,
      span,
      changes: [{ type: 'remove', ids: span.ids }],
      preview: { before: spellBlocks(blocks), after: '' },
    }
  },

  set_block_type(edit, { index }) {
    const block = namedBlock(edit, index)
    const kind = required(edit, 'type')
    if (kind === 'page_break' && block.runs.length > 0)
      throw invalidEdit('A page break holds no text. Insert one with insert_blocks and the Fountain "===".')
    const text = printedText(block)
    const preview = { before: `[${block.kind}] ${text}`, after: `[${kind}] ${text}`, types: [kind] }
    return { lines: [lineOf(block)], retype: { id: block.id, kind }, preview }
  },

  move_scene(edit, { index }) {
    const heading = asHeading(namedBlock(edit, index), 'node_id')
    const target = edit.before_node_id ? asHeading(existing(index, edit.before_node_id), 'before_node_id') : undefined
    if (target === heading) throw invalidEdit('A scene cannot move before itself. Name another heading.')
    const { start, end } = sceneAt(index.blocks, index.positionOf(heading.id))!
    const { lines, span } = taking(index.blocks.slice(start, end))
    const place = (next?: Block) => `${printedText(heading)} (${next ? `before ${printedText(next)}` : 'last scene'})`
    return {
      lines: target ? [...lines, lineOf(target)] : lines,
      span: { ...span, scene: true },
      changes: [{ type: 'move', at: { side: 'before', id: target?.id ?? null }, ids: span.ids }],
      preview: {
        before: place(index.blocks.slice(end).find(opensScene)),
        after: place(target),
        before_scene: target && printedText(target),
      },
    }
  },

  omit_scene(edit, { index }) {
    const heading = asHeading(namedBlock(edit, index), 'node_id')
    if (heading.attrs?.omitted) throw invalidEdit('That scene is omitted already. Only the writer can bring it back.')
    const { start, end } = sceneAt(index.blocks, index.positionOf(heading.id))!
    const blocks = index.blocks.slice(start, end)
    const { lines, span } = taking(blocks)
    const preview = { before: spellBlocks(blocks), after: OMITTED }
    return { lines, span: { ...span, scene: true }, changes: omission(blocks), preview }
  },

  add_beat(edit, { index, newId }) {
    const [title, text] = [required(edit, 'title').trim(), edit.text ?? '']
    if (!title) throw invalidEdit('"title" is empty. Give the beat a title.')
    const line = edit.node_id ? existing(index, edit.node_id) : undefined
    const heading = line && headingAbove(index, line.id)
    if (line && !heading) throw invalidEdit('That line stands before the first scene. Name a scene heading, or none.')
    return {
      lines: heading ? [lineOf(heading)] : [],
      beat: { id: newId(), title, text, sceneId: heading?.id },
      preview: { before: '', after: text ? `${title}\n${text}` : title },
    }
  },
}

function existing(index: BlockIndex, id: string): Block {
  const block = index.blocks[index.positionOf(id)]
  if (!block) throw new LineChanged(id, true)
  return block
}

/** Looks upward instead of listing every scene, so that its cost follows the edit. */
function headingAbove(index: BlockIndex, id: string): Block | undefined {
  const { blocks } = index
  let position = index.positionOf(id)
  while (position >= 0 && !opensScene(blocks[position]!)) position--
  return blocks[position]
}

function namedBlock(edit: ScriptEdit, index: BlockIndex): Block {
  const [id, hash] = [required(edit, 'node_id'), required(edit, 'node_hash')]
  const block = existing(index, id)
  if (blockHash(block) !== hash) throw new LineChanged(id, false)
  return block
}

function namedRange(edit: ScriptEdit, index: BlockIndex): { from: number; to: number; blocks: Block[] } {
  const first = namedBlock(edit, index)
  const from = index.positionOf(first.id)
  const to = index.positionOf(existing(index, edit.end_node_id || first.id).id) + 1
  if (to <= from) throw invalidEdit('"end_node_id" stands before "node_id". Name the first line, then the last.')
  return { from, to, blocks: index.blocks.slice(from, to) }
}

function asHeading(block: Block, field: string): Block {
  if (opensScene(block)) return block
  throw invalidEdit(
    `"${field}" names a block (${block.kind}) that starts no scene. Use a scene heading’s node_id, from list_scenes.`,
  )
}

function fragment(edit: ScriptEdit, { blocks }: BlockIndex, from: number, to: number): BlockContent[] {
  const replaced = to > from ? blocks[from] : undefined
  const parsed = parseFragment(required(edit, 'fountain'), { previous: blocks[from - 1], replaced, next: blocks[to] })
  if (parsed.length === 0) throw invalidEdit('"fountain" holds no text. To remove lines, use delete_blocks.')
  return parsed
}

function rewording(block: Block, splice: Splice): OpPlan {
  if (block.kind === 'page_break') throw invalidEdit('A page break holds no text. Use replace_blocks or delete_blocks.')
  if (block.attrs?.omitted)
    throw invalidEdit('That scene is omitted. Insert a new scene, or ask the writer to bring it back.')
  const before = printedText(block)
  const preview = { before, after: spliceText(before, [splice]) }
  return { lines: [lineOf(block)], words: [{ id: block.id, splices: [splice] }], preview }
}

function insertion(at: Gap, contents: BlockContent[], { index, newId, author }: Planning): OpPlan {
  const blocks = contents.map((content) => ({ ...signBlock(content, author), id: newId() }))
  return {
    lines: at.id === null ? [] : [lineOf(existing(index, at.id))],
    changes: [{ type: 'insert', at, blocks }],
    preview: { before: '', after: spellBlocks(blocks), types: blocks.map(({ kind }) => kind) },
  }
}

function taking(blocks: readonly Block[]) {
  return { lines: blocks.map(lineOf), span: { ids: blocks.map(({ id }) => id) } }
}

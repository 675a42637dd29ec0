import type { BlockContent, BlockKind } from '@core/document/block'
import { checkPastedBlocks, checkPastedText } from '@core/document/paste-limits'
import { sliceRuns } from '@core/document/runs'
import { withoutMarks } from '@core/production/clear-marks'
import { Refusal } from '@core/protocol/refusal'
import { Plugin, type EditorState } from 'prosemirror-state'
import type { EditorView } from 'prosemirror-view'
import { showError } from '../ui/toast'
import { blockOf } from './block-nodes'
import { clearSelection, command, insertBlocks, insertRuns } from './commands'
import { blockAt, blocksBetween } from './positions'

const BLOCKS_TYPE = 'application/x-scenaloom-blocks+json'

interface ClipboardFormat {
  /** The kinds that this editor holds. Blocks copied from another sort of editor come in through `read`. */
  kinds: readonly BlockKind[]
  /** The text that other programs get for a selection of several blocks. */
  write(blocks: readonly BlockContent[]): string
  /** What another program's clipboard holds. `html` is empty when it has none. It may refuse what is too much. */
  read(text: string, html: string): readonly BlockContent[]
  /** Whether a lone pasted block keeps its kind when it fills an empty one. Otherwise only its words go in. */
  keepsKind(pasted: BlockContent, into: BlockKind): boolean
}

/** The selected blocks, cut to the selection. A copy has no claim to its original's scene number, page locks or revision marks. */
function selectedBlocks({ doc, selection: { from, to } }: EditorState): BlockContent[] {
  const placed = blocksBetween(doc, from, to)
  if (placed.length > 1 && placed.at(-1)!.pos + 1 === to) placed.pop()
  return placed.map(({ node, pos }) => {
    const { kind, runs, attrs } = withoutMarks(blockOf(node))
    return { kind, runs: sliceRuns(runs, from - pos - 1, to - pos - 1), attrs: { ...attrs, pageLocks: undefined } }
  })
}

/** A pasted heading keeps its scene number only where no other scene has it, as after a cut. */
function withFreeNumbers(blocks: readonly BlockContent[], { doc }: EditorState): readonly BlockContent[] {
  if (!blocks.some((block) => block.attrs?.number)) return blocks
  const taken = new Set<unknown>(blocksBetween(doc, 0, doc.content.size).map(({ node }) => node.attrs.number))
  return blocks.map((block) =>
    taken.has(block.attrs?.number) ? { ...block, attrs: { ...block.attrs, number: undefined } } : block,
  )
}

export function clipboard(format: ClipboardFormat): Plugin {
  function copy(view: EditorView, event: ClipboardEvent): boolean {
    const { state } = view
    if (!event.clipboardData || state.selection.empty) return false
    const blocks = selectedBlocks(state)
    const { dom, text } = view.serializeForClipboard(state.selection.content())
    event.clipboardData.setData('text/plain', blocks.length > 1 ? format.write(blocks) : text)
    event.clipboardData.setData('text/html', dom.innerHTML)
    event.clipboardData.setData(BLOCKS_TYPE, JSON.stringify(blocks))
    event.preventDefault()
    if (event.type === 'cut' && view.editable) command(clearSelection)(state, view.dispatch)
    return true
  }

  function pastedBlocks(data: DataTransfer): readonly BlockContent[] {
    const own = JSON.parse(data.getData(BLOCKS_TYPE) || '[]') as BlockContent[]
    if (own.length > 0 && own.every((block) => format.kinds.includes(block.kind))) return own
    const text = data.getData('text/plain')
    checkPastedText(text)
    return format.read(text, data.getData('text/html'))
  }

  function insert(view: EditorView, data: DataTransfer): void {
    const blocks = withFreeNumbers(pastedBlocks(data), view.state)
    const [first] = blocks
    if (!first) return
    command((tr) => {
      const into = blockOf(blockAt(clearSelection(tr).doc, tr.selection.head).node)
      const isEmpty = into.runs.length === 0
      const kept = tr.doc.children.reduce((count, chunk) => count + chunk.childCount, isEmpty ? -1 : 0)
      if (blocks.length > 1) checkPastedBlocks(kept + blocks.length)
      const isWords = blocks.length === 1 && !(isEmpty && format.keepsKind(first, into.kind))
      if (isWords) insertRuns(tr, first.runs)
      else insertBlocks(tr, blocks)
      tr.setMeta('uiEvent', 'paste')
    })(view.state, view.dispatch)
  }

  function paste(view: EditorView, event: ClipboardEvent): boolean {
    if (!event.clipboardData || !view.editable) return false
    event.preventDefault()
    try {
      insert(view, event.clipboardData)
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      showError(error)
    }
    return true
  }

  return new Plugin({ props: { handleDOMEvents: { copy, cut: copy, paste } } })
}

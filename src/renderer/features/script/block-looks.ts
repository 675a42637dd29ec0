import type { ScriptKind } from '@core/document/block'
import { printedText } from '@core/document/runs'
import { elementNames } from '@core/i18n/messages/element-names'
import { editorMessages as m } from '@core/i18n/messages/editor'
import { translate } from '@core/i18n/translate'
import { automaticContinued } from '@core/layout/continued'
import { elementMetrics, isPrinted } from '@core/layout/metrics'
import { isSpoken } from '@core/layout/speech'
import type { Node } from 'prosemirror-model'
import type { DecorationAttrs } from 'prosemirror-view'
import { localeStore } from '../../data/locale'
import { blockOf, kindOf } from '../../editor/block-nodes'
import type { ChangedStretch } from '../../editor/changed-blocks'
import type { Editor } from '../../editor/editor'
import { blocksFrom, endOf, findBlock, type PlacedBlock } from '../../editor/positions'
import { dualSide } from './dual-dialogue'
import { elementStyle } from './element-styles'
import { settingsOf } from './script-settings'
import { surroundings } from './surroundings'

/** All of a block that the look of another can depend on. */
function bearing({ node }: PlacedBlock): string {
  const kind = kindOf(node)
  const block = blockOf(node)
  return `${kind} ${block.attrs?.dual} ${isPrinted(block)} ${kind === 'character' ? printedText(block) : ''}`
}

function leavesOthersAlone({ before, after }: ChangedStretch): boolean {
  return before.length === after.length && before.every((old, at) => bearing(old) === bearing(after[at]!))
}

function neighboursOf({ after, previous }: ChangedStretch, doc: Node): string[] {
  const start = previous ? endOf(findBlock(doc, previous.attrs.key as number)!) : 0
  const edges = [after[0], after.at(-1)].map((block) => block ?? blocksFrom(doc, start).next().value)
  const positions = [...edges.flatMap((block) => block?.pos ?? []), ...(previous ? [start - 1] : [])]
  return [...new Set(positions)].flatMap((pos) => surroundings(doc, pos, 2).blocks.map((block) => block.id))
}

/** Draws what depends on more than a block's kind: its own format, dual dialogue and (CONT'D). */
export function drawFormats(editor: Editor): void {
  const settings = settingsOf(editor.doc)
  const formats = editor.decorate(
    (block, { pos }) => {
      const attrs: DecorationAttrs = {}
      const isSpeech = block.kind === 'character' || isSpoken(block) || !isPrinted(block)
      const near = isSpeech ? surroundings(editor.state.doc, pos, 2) : undefined
      const side = near && dualSide(near.blocks, near.index)
      const continued = near && automaticContinued(near.blocks, near.index, settings.get())
      if (side) attrs['data-side'] = side
      if (continued) attrs['data-continued'] = continued
      if (side || block.attrs?.format) attrs.style = elementStyle(elementMetrics(block, settings.get(), side))
      return side || continued || attrs.style ? [{ attrs }] : undefined
    },
    (stretch, doc) => (leavesOthersAlone(stretch) ? [] : neighboursOf(stretch, doc)),
  )
  formats.refresh()
  editor.onDestroy(settings.subscribe(() => formats.refresh()))
}

/** Names the caret's element in the margin. */
export function drawElementName(editor: Editor): void {
  let current = editor.currentBlock.id
  const name = editor.decorate(({ id, kind, runs }) => {
    if (id !== current || editor.readOnly) return undefined
    const say = translate.bind(null, localeStore.get())
    const example = kind === 'scene_heading' && runs.length === 0 ? say(m.headingExample) : undefined
    return [
      {
        attrs: {
          'data-element': say(elementNames[kind as ScriptKind] ?? elementNames.general),
          'data-example': example,
        },
      },
    ]
  })
  name.refresh([current])
  editor.subscribe((transactions) => {
    const last = current
    current = editor.currentBlock.id
    if (current !== last || transactions.length === 0) name.refresh([last, current])
  })
  editor.onDestroy(localeStore.subscribe(() => name.refresh([current])))
}

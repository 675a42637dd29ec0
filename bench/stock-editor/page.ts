// Stock y-prosemirror, set up as its README says, on our document and at our geometry.
import { baseKeymap } from 'prosemirror-commands'
import { keymap } from 'prosemirror-keymap'
import { Schema } from 'prosemirror-model'
import { EditorState } from 'prosemirror-state'
import { EditorView } from 'prosemirror-view'
import { initProseMirrorDoc, ySyncPlugin, yUndoPlugin } from 'y-prosemirror'
import * as Y from 'yjs'
import { blockList } from '@core/document/stored-blocks'
import { blockSpec, markSpecs } from '../../src/renderer/editor/schema'
import { scriptStyles } from '../../src/renderer/features/script/element-styles'

const { key: _viewOnly, ...attrs } = blockSpec.attrs!
const schema = new Schema({
  nodes: { doc: { content: 'block+' }, block: { ...blockSpec, attrs }, text: {} },
  marks: markSpecs,
})

const STYLES = `
  [data-paper] { width: var(--paper-width); margin: auto; font-family: 'Courier Prime'; }
  .ProseMirror { white-space: pre-wrap; outline: none; }
  [data-kind] { margin: var(--space-before) 0 0 var(--left); width: var(--measure); }`

function open(base64: string): void {
  const doc = new Y.Doc()
  Y.applyUpdate(
    doc,
    Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)),
  )
  document.head.append(
    Object.assign(document.createElement('style'), { textContent: scriptStyles(undefined) + STYLES }),
  )
  const { doc: root, mapping } = initProseMirrorDoc(blockList(doc), schema)
  const plugins = [ySyncPlugin(blockList(doc), { mapping }), yUndoPlugin(), keymap(baseKeymap)]
  new EditorView(document.querySelector('[data-paper]'), { state: EditorState.create({ doc: root, plugins }) }).focus()
}

Object.assign(window, { openDocument: open })

import { EventEmitter } from 'node:events'
import * as Y from 'yjs'
import { isReadableUpdate } from '../documents/log-reader'

/** A window's copy of a document, on a port that delivers its messages a moment later, as a real one does. */
export function openWindow(runtime, key) {
  const doc = new Y.Doc()
  const port = new EventEmitter()
  const window = { doc, sent: 0, saved: 0, close: () => port.emit('close') }
  const send = (data) => setTimeout(() => port.emit('message', { data }))
  doc.on('update', (update, origin) => origin === port || send({ type: 'update', update, seq: ++window.sent }))
  runtime.attachPort(
    key,
    Object.assign(port, {
      start() {},
      close: window.close,
      postMessage(message) {
        if (message.type === 'state' && message.updates.every(isReadableUpdate))
          for (const update of message.updates) Y.applyUpdate(doc, update, port)
        if (message.type === 'updates') for (const update of message.updates) Y.applyUpdate(doc, update, port)
        if (message.type === 'saved') window.saved = message.seq
        if (message.type === 'refused') window.refusal = message.refusal
        if (message.type === 'flush') send({ type: 'flushed', token: message.token })
      },
    }),
  )
  return window
}

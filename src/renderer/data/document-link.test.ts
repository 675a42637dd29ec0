import { expect, onTestFinished, test, vi } from 'vitest'
import * as Y from 'yjs'
import { blockList } from '@core/document/stored-blocks'
import { scriptOf, typeAfter } from '@core/edits/testing/documents'
import { leaveReceipts } from '@core/recovery/receipts'
import { DocumentLink } from './document-link'
import { call } from './operations'

vi.mock('./operations', () => ({ call: vi.fn(async () => {}) }))

test.each(['link', 'window'])(
  'words saved ahead of a change that removes their line are kept when the %s closes',
  (what) => {
    call.mockClear()
    const port = { postMessage() {}, close() {} }
    vi.stubGlobal('MessageChannel', function () {
      return { port1: port }
    })
    vi.stubGlobal('window', { postMessage() {} })
    vi.stubGlobal('scheduler', { postTask() {} })
    for (const name of ['addEventListener', 'removeEventListener']) vi.stubGlobal(name, () => {})
    onTestFinished(() => vi.unstubAllGlobals())
    const receive = (data) => port.onmessage({ data })
    const inMain = scriptOf('INT. PIER - DAY\n\nGulls wheel.\n\nA bell rings.\n')
    leaveReceipts(inMain)
    const link = new DocumentLink('project', 'episode')
    receive({ type: 'state', updates: [Y.encodeStateAsUpdate(inMain)], readOnly: false })

    const updates = []
    inMain.on('update', (update) => updates.push(update))
    typeAfter(inMain, 'Gulls', ' and terns')
    blockList(inMain).delete(2)
    typeAfter(link.doc, 'rings', ' twice')
    receive({ type: 'saved', seq: 1 })
    receive({ type: 'updates', updates, received: 0 })
    if (what === 'link') link.close()
    else receive({ type: 'flush', token: 1, isLast: true })
    expect(call.mock.calls).toMatchObject([['keep_recovered_text', { lost: [{ pieces: [{ text: ' twice' }] }] }]])
  },
)

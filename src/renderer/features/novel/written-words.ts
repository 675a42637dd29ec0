import { wordsIn } from '@core/document/word-count'
import type { Transaction } from 'prosemirror-state'
import { dayOf } from '@core/i18n/local-day'
import { call } from '../../data/operations'
import { blockOf } from '../../editor/block-nodes'
import { changedBlocks } from '../../editor/changed-blocks'
import type { Editor } from '../../editor/editor'
import { historyOf } from '../../editor/history'
import { FROM_DOCUMENT } from '../../editor/identity'
import type { PlacedBlock } from '../../editor/positions'

const REPORT_MS = 1_000

const sum = (blocks: PlacedBlock[]) => blocks.reduce((words, { node }) => words + wordsIn(blockOf(node)), 0)

function wordsAdded({ before, doc }: Transaction): number {
  return changedBlocks(before, doc).reduce((words, stretch) => words + sum(stretch.after) - sum(stretch.before), 0)
}

/** Adds what this writer types, less what they cut, to the day's count. A co-writer's words and an AI app's are not theirs. */
export function countWrittenWords(editor: Editor): void {
  const history = historyOf(editor.doc)
  let words = 0
  let timer: ReturnType<typeof setTimeout> | undefined

  function report(): void {
    clearTimeout(timer)
    timer = undefined
    // A full disk or a lost role is already told where the text is saved.
    if (words !== 0)
      call('add_written_words', { project_id: editor.projectId, day: dayOf(new Date()), words }).catch(() => {})
    words = 0
  }

  editor.subscribe((transactions) => {
    for (const tr of transactions)
      if (!tr.getMeta(FROM_DOCUMENT) || history.undoing || history.redoing) words += wordsAdded(tr)
    if (words !== 0) timer ??= setTimeout(report, REPORT_MS)
  })
  addEventListener('pagehide', report)
  editor.onDestroy(() => {
    removeEventListener('pagehide', report)
    report()
  })
}

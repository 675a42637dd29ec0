import type { Run } from '@core/document/block'
import { isAside, sliceRuns } from '@core/document/runs'
import { diffWords } from '@core/edits/word-diff'
import type { ComparedRow } from '@core/history/compare'
import { historyMessages as m } from '@core/i18n/messages/history'
import { memo } from 'react'
import { useTranslate } from '../../data/locale'
import { Badge } from '../../ui/Badge'
import { classNames } from '../../ui/class-names'
import styles from './history.module.css'

const TAGS = { same: 'span', removed: 'del', added: 'ins' } as const
/** What stands for a block that has no words. */
const SIGNS: Record<string, string | undefined> = { scene_break: '* * *', page_break: '===' }

const textOf = (runs: readonly Run[]) => runs.map(({ text }) => text).join('')

export const ComparedLine = memo(function ComparedLine({ change, before, after, id }: ComparedRow & { id?: string }) {
  const t = useTranslate()
  const { kind, runs } = (after ?? before)!
  const sign = runs.length === 0 && change !== 'reworded' && [{ text: SIGNS[kind] ?? (change === 'same' ? ' ' : '¶') }]
  return (
    <p id={id} className={styles.line} data-element={kind} data-change={change}>
      <ComparedWords before={before ? sign || before.runs : []} after={after ? sign || after.runs : []} />
      {change === 'restyled' && <Badge>{t(m.restyled)}</Badge>}
    </p>
  )
})

export function ComparedWords({ before, after }: { before: readonly Run[]; after: readonly Run[] }) {
  const pieces = []
  let [read, written] = [0, 0]
  for (const { kind, text } of diffWords(textOf(before), textOf(after))) {
    const [runs, start] = kind === 'removed' ? [before, read] : [after, written]
    if (kind !== 'added') read += text.length
    if (kind !== 'removed') written += text.length
    const Tag = TAGS[kind]
    pieces.push(<Tag key={pieces.length}>{sliceRuns(runs, start, start + text.length).map(emphasised)}</Tag>)
  }
  return pieces
}

function emphasised(run: Run, key: number) {
  const { text, marks } = run
  if (!marks) return text
  const looks = [marks.bold && styles.bold, marks.italic && styles.italic, isAside(run) && styles.aside]
  return (
    <span key={key} className={classNames(...looks)}>
      {text}
    </span>
  )
}

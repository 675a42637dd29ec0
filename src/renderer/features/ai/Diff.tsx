import { diffWords, type DiffPiece } from '@core/edits/word-diff'
import { aiMessages as m } from '@core/i18n/messages/ai'
import { useMemo, useState } from 'react'
import { useTranslate } from '../../data/locale'
import { Button } from '../../ui/Button'
import styles from './AiPanel.module.css'
import pencil from './pencil.module.css'

/** Letters of unchanged text that stay on each side of a change, and of changed text, until the writer asks for all. */
const CONTEXT = 60
const MOST_CHANGED = 500

function shorten(pieces: readonly DiffPiece[]): DiffPiece[] {
  return pieces.map(({ kind, text }, at) => {
    const letters = [...text]
    const same = kind === 'same' && pieces.length > 1
    const head = same ? (at > 0 ? CONTEXT : 0) : MOST_CHANGED
    const tail = same && at < pieces.length - 1 ? CONTEXT : 0
    if (letters.length <= head + tail + CONTEXT) return { kind, text }
    const start = letters
      .slice(0, head)
      .join('')
      .replace(/ \S{0,20}$/, ' ')
    const end = letters
      .slice(letters.length - tail)
      .join('')
      .replace(/^\S{0,20} /, ' ')
    return { kind, text: `${start}…${end}` }
  })
}

export function Diff({ before, after }: { before: string; after: string }) {
  const t = useTranslate()
  const [showsAll, setShowsAll] = useState(false)
  const whole = useMemo(() => diffWords(before, after), [before, after])
  const pieces = useMemo(() => (showsAll ? whole : shorten(whole)), [whole, showsAll])
  const hidesChanges = pieces.some(({ kind, text }, at) => kind !== 'same' && text !== whole[at]!.text)
  return (
    <>
      <p className={styles.diff}>
        {pieces.map(({ kind, text }, at) => {
          if (kind === 'same') return text
          const [Tag, className] =
            kind === 'added' ? (['ins', pencil.inserted] as const) : (['del', pencil.struck] as const)
          return (
            <Tag key={at} className={className}>
              {text}
            </Tag>
          )
        })}
      </p>
      {hidesChanges && (
        <Button variant="quiet" className={styles.more} onPress={() => setShowsAll(true)}>
          {t(m.showAll)}
        </Button>
      )}
    </>
  )
}

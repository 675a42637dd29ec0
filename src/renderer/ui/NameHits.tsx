import { bibleMessages as m } from '@core/i18n/messages/bible'
import { spellLike } from '@core/project/bible/name-finder'
import type { NameHit } from '@core/project/bible/rename'
import { Fragment, useState } from 'react'
import { useTranslate } from '../data/locale'
import { Button } from './Button'
import styles from './NameHits.module.css'
import { Checkbox } from './Toggle'

const STEP = 100

interface NameHitsProps {
  hits: readonly NameHit[]
  /** The new name. */
  name: string
  /** What stands above the first of the hits that share it. */
  headingOf: (hit: NameHit) => string | undefined
  choice?: { isChosen: (hit: NameHit) => boolean; choose: (hit: NameHit, isChosen: boolean) => void }
}

/** Each use of a name in its line, as it would read after a rename. */
export function NameHits({ hits, name, headingOf, choice }: NameHitsProps) {
  const t = useTranslate()
  const [shown, setShown] = useState(STEP)
  return (
    <div className={styles.hits}>
      {hits.slice(0, shown).map((hit, at) => {
        const heading = headingOf(hit)
        const found = hit.text.slice(hit.from, hit.to)
        const isChosen = choice?.isChosen(hit) ?? true
        const line = (
          <span className={styles.line}>
            {hit.text.slice(0, hit.from)}
            {isChosen && name ? (
              <>
                <del>{found}</del>
                <ins>{spellLike(found, name)}</ins>
              </>
            ) : (
              <b>{found}</b>
            )}
            {hit.text.slice(hit.to)}
          </span>
        )
        return (
          <Fragment key={hit.key}>
            {heading && (at === 0 || heading !== headingOf(hits[at - 1]!)) && (
              <p className={styles.heading}>{heading}</p>
            )}
            {choice ? <Checkbox label={line} isSelected={isChosen} onChange={(on) => choice.choose(hit, on)} /> : line}
          </Fragment>
        )
      })}
      {hits.length > shown && (
        <Button variant="quiet" onPress={() => setShown(shown + 3 * STEP)}>
          {t(m.showMore, { count: hits.length - shown })}
        </Button>
      )}
    </div>
  )
}

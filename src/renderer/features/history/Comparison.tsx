import type { ComparedScene } from '@core/history/compare'
import { historyMessages as m } from '@core/i18n/messages/history'
import { pageMessages } from '@core/i18n/messages/pages'
import { uiMessages } from '@core/i18n/messages/ui'
import { ChevronsUpDown, Undo2 } from 'lucide-react'
import { Fragment, useMemo, useRef, useState } from 'react'
import { useTranslate } from '../../data/locale'
import { Badge } from '../../ui/Badge'
import { Button } from '../../ui/Button'
import { ComparedLine, ComparedWords } from './ComparedLine'
import { foldUnchanged } from './folds'
import styles from './history.module.css'

const AT_ONCE = 600

interface ComparisonProps {
  scenes: readonly ComparedScene[]
  titlePage?: readonly [before: string, after: string]
  isProse: boolean
  isWhole: boolean
  onRestore?: (sceneId: string) => void
}

/** Two texts on one page, with what went struck out and what came underlined. */
export function Comparison({ scenes, titlePage, isProse, isWhole, onRestore }: ComparisonProps) {
  const t = useTranslate()
  const desk = useRef<HTMLElement>(null)
  const [opened, setOpened] = useState<ReadonlySet<string>>(new Set())
  const [most, setMost] = useState(AT_ONCE)
  const shown = useMemo(() => foldUnchanged(scenes, isWhole ? 'all' : opened), [scenes, isWhole, opened])
  /** For a button that is about to go. */
  const leaving = (act: () => void) => () => {
    desk.current?.focus({ preventScroll: true })
    act()
  }

  const sceneBar = ({ id, moved, edited, before }: ComparedScene) => (
    <div className={styles.sceneBar}>
      {moved && <Badge tone="accent">{t(m.moved)}</Badge>}
      {edited && onRestore && scenes.length > 1 && (
        <Button variant="quiet" icon={Undo2} aria-describedby={`scene-${id}`} onPress={leaving(() => onRestore(id))}>
          {t(before.length > 0 ? m.restoreScene : m.removeScene)}
        </Button>
      )}
    </div>
  )
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, so the keyboard must reach it
    <section ref={desk} className={styles.desk} aria-label={t(m.comparison)} tabIndex={0}>
      <div className={styles.paper} data-prose={isProse || undefined}>
        {titlePage && (
          <>
            <div className={styles.sceneBar}>
              <Badge>{t(pageMessages.titlePageTitle)}</Badge>
            </div>
            <p className={styles.line}>
              <ComparedWords before={[{ text: titlePage[0] }]} after={[{ text: titlePage[1] }]} />
            </p>
          </>
        )}
        {shown.slice(0, most).map((item) =>
          'row' in item ? (
            <Fragment key={item.key}>
              {item.opens && sceneBar(item.opens)}
              <ComparedLine {...item.row} id={item.opens && `scene-${item.opens.id}`} />
            </Fragment>
          ) : (
            <div key={item.key} className={styles.fold}>
              <Button
                variant="quiet"
                icon={ChevronsUpDown}
                onPress={leaving(() => setOpened(new Set([...opened, item.key])))}
              >
                {t(m.unchanged, { count: item.folded })}
              </Button>
            </div>
          ),
        )}
        {shown.length > most && (
          <div className={styles.fold}>
            <Button onPress={leaving(() => setMost(most + AT_ONCE))}>{t(uiMessages.showMore)}</Button>
          </div>
        )}
      </div>
    </section>
  )
}

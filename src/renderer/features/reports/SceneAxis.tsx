import { reportMessages as m } from '@core/i18n/messages/reports'
import { writeEighths, type SceneReport } from '@core/reports/script-report'
import { type KeyboardEvent, type MouseEvent, type ReactNode, useState } from 'react'
import { useTranslate } from '../../data/locale'
import { classNames } from '../../ui/class-names'
import styles from './reports.module.css'

interface Props {
  label: string
  scenes: readonly SceneReport[]
  onOpen: (scene: SceneReport) => void
  /** Leaves room on the left for figures, not names. */
  narrow?: boolean
  children: ReactNode
}

const MOST_TICKS = 12
const TICK_STEPS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000]
const STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  PageDown: -10,
  PageUp: 10,
  Home: -Infinity,
  End: Infinity,
}

/** A chart with a column for each scene. The pointer or the arrow keys pick one; a click or Enter opens it. */
export function SceneAxis({ label, scenes, onOpen, narrow, children }: Props) {
  const t = useTranslate()
  const [picked, setPicked] = useState<number>()
  const scene = picked === undefined ? undefined : scenes[picked]
  const within = (at: number) => Math.max(0, Math.min(scenes.length - 1, at))
  const share = (columns: number) => `${(100 * columns) / scenes.length}%`
  const columnAt = ({ clientX, currentTarget }: MouseEvent) => {
    const { left, width } = currentTarget.getBoundingClientRect()
    return within(Math.floor(((clientX - left) / width) * scenes.length))
  }
  const onKeyDown = (event: KeyboardEvent) => {
    const step = STEPS[event.key]
    if (step) setPicked(within((picked ?? 0) + step))
    else if (event.key === 'Enter' && scene) onOpen(scene)
    else return
    event.preventDefault()
  }
  const name = scene && `${scene.number}. ${scene.heading.toUpperCase()}`
  const detail =
    scene &&
    [t(m.sceneDetail, { page: scene.page, length: writeEighths(scene.eighths) }), scene.characters.join(', ')]
      .filter(Boolean)
      .join(' · ')
  const every = TICK_STEPS.find((step) => scenes.length / step <= MOST_TICKS) ?? scenes.length

  return (
    <div className={classNames(styles.axis, narrow && styles.narrow)}>
      <div
        // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- an input cannot hold the chart
        role="slider"
        tabIndex={0}
        aria-label={label}
        aria-valuemin={1}
        aria-valuemax={scenes.length}
        aria-valuenow={(picked ?? 0) + 1}
        aria-valuetext={scene && `${name} · ${detail}`}
        className={styles.plot}
        onPointerMove={(event) => setPicked(columnAt(event))}
        onPointerLeave={() => setPicked(undefined)}
        onFocus={() => setPicked(picked ?? 0)}
        onBlur={() => setPicked(undefined)}
        onClick={(event) => onOpen(scenes[columnAt(event)]!)}
        onKeyDown={onKeyDown}
      >
        {picked !== undefined && <div className={styles.picked} style={{ left: share(picked), width: share(1) }} />}
        {children}
        <div className={styles.ticks}>
          {scenes.map(
            ({ number }, at) =>
              (at === 0 || (at + 1) % every === 0) && (
                <span key={at} style={{ left: share(at + 0.5) }}>
                  {number}
                </span>
              ),
          )}
        </div>
      </div>
      <p className={styles.caption}>
        {scene ? (
          <>
            <strong>{name}</strong> {detail}
          </>
        ) : (
          t(m.pointAtScene)
        )}
      </p>
    </div>
  )
}

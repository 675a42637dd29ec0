import { storyboardMessages as m } from '@core/i18n/messages/storyboard'
import { clockTime } from '@core/project/shots'
import { Pause, Play, SkipBack, SkipForward } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslate } from '../../data/locale'
import { IconButton } from '../../ui/Button'
import styles from './studio.module.css'

export interface Playback {
  /** In seconds. */
  time: number
  length: number
  isPlaying: boolean
  toggle: () => void
  seek: (time: number) => void
}

/** Which of the stretches that begin at `starts` holds `time`. */
export function stretchAt(starts: readonly number[], time: number): number {
  // Sound is sought to the nearest sample, which may fall just short.
  return Math.max(
    0,
    starts.findLastIndex((start) => start <= time + 0.005),
  )
}

interface TransportProps {
  playback: Playback
  /** Where each shot or line begins. */
  starts: readonly number[]
  autoFocus?: boolean
  children?: ReactNode
}

/** The controls of the animatic and of a table read. The arrow keys go by shot or line, and Space plays or pauses. */
export function Transport({ playback, starts, autoFocus, children }: TransportProps) {
  const t = useTranslate()
  const { time, length, isPlaying, toggle, seek } = playback
  const skip = (by: number) => seek(starts[Math.max(0, stretchAt(starts, time) + by)] ?? time)
  return (
    <div
      className={styles.transport}
      onKeyDownCapture={(event) => {
        const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key]
        if (by) skip(by)
        else if (event.key === ' ' && event.target instanceof HTMLInputElement) toggle()
        else return
        event.preventDefault()
      }}
    >
      <IconButton icon={SkipBack} label={t(m.previous)} onPress={() => skip(-1)} />
      <IconButton
        autoFocus={autoFocus}
        icon={isPlaying ? Pause : Play}
        label={t(isPlaying ? m.pause : m.play)}
        className={styles.play}
        onPress={toggle}
      />
      <IconButton icon={SkipForward} label={t(m.next)} onPress={() => skip(1)} />
      <input
        type="range"
        aria-label={t(m.position)}
        aria-valuetext={clockTime(time)}
        max={length}
        step="any"
        value={time}
        onChange={(event) => seek(event.target.valueAsNumber)}
      />
      <span>
        {clockTime(Math.floor(time))} / {clockTime(length)}
      </span>
      {children}
    </div>
  )
}

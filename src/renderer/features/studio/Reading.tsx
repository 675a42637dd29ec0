import type { Block } from '@core/document/block'
import { printedText } from '@core/document/runs'
import { speakerOf } from '@core/document/scenes'
import { frameMessages } from '@core/i18n/messages/frame'
import { isPrinted } from '@core/layout/metrics'
import { assetUrl } from '@core/project/asset-url'
import type { GalleryItem } from '@core/protocol/generations'
import { memo, useCallback, useEffect, useMemo, useRef, useState, type RefObject } from 'react'
import { useTranslate } from '../../data/locale'
import { HueDot } from '../../ui/HueDot'
import styles from './table-read.module.css'
import { stretchAt, Transport } from './Transport'

interface ReadingProps {
  blocks: readonly Block[]
  hueOf: (speaker: string) => string
  reading?: GalleryItem
  autoPlay: boolean
}

/** The script, with the line that is being spoken marked and kept in view. A click on a line plays from there. */
export function Reading({ blocks, hueOf, reading, autoPlay }: ReadingProps) {
  const t = useTranslate()
  const audioRef = useRef<HTMLAudioElement>(null)
  const [spokenId, setSpokenId] = useState<string>()
  const lines = reading?.lines
  const playFrom = useCallback(
    (blockId: string) => {
      const line = lines?.find(({ block_id }) => block_id === blockId)
      if (!line || !audioRef.current || !getSelection()?.isCollapsed) return
      audioRef.current.currentTime = line.start
      play(audioRef.current)
    },
    [lines],
  )
  return (
    <div className={styles.reading}>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It scrolls. */}
      <section aria-label={t(frameMessages.script)} tabIndex={0} className={styles.desk}>
        <div className={styles.paper} data-playable={reading && ''}>
          {blocks
            .filter((block) => isPrinted(block) && block.runs.length > 0)
            .map((block) => (
              <Line
                key={block.id}
                block={block}
                hue={block.kind === 'character' ? hueOf(speakerOf(block)) : undefined}
                isSpoken={!!reading && block.id === spokenId}
                onClick={playFrom}
              />
            ))}
        </div>
      </section>
      {reading && (
        <Player
          key={reading.generation_id}
          audioRef={audioRef}
          reading={reading}
          autoPlay={autoPlay}
          onLine={setSpokenId}
        />
      )}
    </div>
  )
}

interface LineProps {
  block: Block
  /** Of a speaker's cue. */
  hue?: string
  isSpoken: boolean
  onClick: (blockId: string) => void
}

const Line = memo(function Line({ block, hue, isSpoken, onClick }: LineProps) {
  const element = useRef<HTMLParagraphElement>(null)
  useEffect(() => {
    if (isSpoken) element.current!.scrollIntoView({ block: 'nearest' })
  }, [isSpoken])
  return (
    // oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/no-noninteractive-element-interactions -- The player's keys go from line to line.
    <p ref={element} data-element={block.kind} aria-current={isSpoken || undefined} onClick={() => onClick(block.id)}>
      {hue !== undefined && <HueDot hue={hue} />}
      {printedText(block)}
    </p>
  )
})

/** A pause that comes before the sound has started rejects the promise. */
const play = (audio: HTMLAudioElement) => void audio.play().catch(() => {})

interface PlayerProps {
  audioRef: RefObject<HTMLAudioElement | null>
  reading: GalleryItem
  autoPlay: boolean
  onLine: (blockId: string | undefined) => void
}

function Player({ audioRef, reading: { project_id, asset, lines }, autoPlay, onLine }: PlayerProps) {
  const [time, setTime] = useState(0)
  const [isPlaying, setPlaying] = useState(false)
  // The button that asked for the reading gave way to its progress, and took the focus with it.
  const [takesFocus] = useState(() => autoPlay && document.activeElement === document.body)
  const starts = useMemo(() => lines?.map(({ start }) => start) ?? [], [lines])
  const blockId = isPlaying || time > 0 ? lines?.[stretchAt(starts, time)]?.block_id : undefined
  useEffect(() => onLine(blockId), [onLine, blockId])
  // The element's own event comes four times a second, which shows as a lag.
  useEffect(() => {
    if (!isPlaying) return
    const timer = setInterval(() => setTime(audioRef.current?.currentTime ?? 0), 50)
    return () => clearInterval(timer)
  }, [audioRef, isPlaying])

  const seek = (to: number) => {
    audioRef.current!.currentTime = to
    setTime(to)
  }
  const toggle = () => (isPlaying ? audioRef.current!.pause() : play(audioRef.current!))
  return (
    <div className={styles.player}>
      {/* oxlint-disable-next-line jsx-a11y/media-has-caption -- The script above it is the caption. */}
      <audio
        ref={audioRef}
        src={assetUrl(project_id, asset!.hash)}
        autoPlay={autoPlay}
        onPlay={() => setPlaying(true)}
        onPause={() => setPlaying(false)}
        onEnded={() => seek(0)}
      />
      <Transport
        playback={{ time, length: lines?.at(-1)?.end ?? 0, isPlaying, toggle, seek }}
        starts={starts}
        autoFocus={takesFocus}
      />
    </div>
  )
}

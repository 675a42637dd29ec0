import { shellMessages } from '@core/i18n/messages/shell'
import { storyboardMessages as m } from '@core/i18n/messages/storyboard'
import { uiMessages } from '@core/i18n/messages/ui'
import { assetUrl } from '@core/project/asset-url'
import { secondsOf, type Storyboard } from '@core/project/shots'
import { Maximize, X } from 'lucide-react'
import { useEffect, useRef, useState } from 'react'
import { useTranslate } from '../../data/locale'
import { IconButton } from '../../ui/Button'
import { Modal } from '../../ui/Dialog'
import { showError } from '../../ui/toast'
import styles from './studio.module.css'
import { stretchAt, Transport, type Playback } from './Transport'
import { boardOf, type Episode } from './episode'

interface AnimaticProps {
  episode: Episode
  fromShotId: string
  onClose: () => void
}

/** The shots in order, each for its duration, as they were when it opened. */
export function Animatic({ episode, fromShotId, onClose }: AnimaticProps) {
  const t = useTranslate()
  const { projectId } = episode
  const [{ shots, starts }] = useState(() => timeline(boardOf(episode), fromShotId))
  const playback = useClock(secondsOf(shots), starts[shots.findIndex(({ id }) => id === fromShotId)] ?? 0)
  const at = stretchAt(starts, playback.time)
  const shot = shots[at]!
  const player = useRef<HTMLDivElement>(null)
  const toggleFullScreen = () =>
    void (document.fullscreenElement ? document.exitFullscreen() : player.current!.requestFullscreen()).catch(showError)

  return (
    <Modal label={t(m.animatic)} size="large" onClose={onClose}>
      <div ref={player} className={styles.animatic}>
        <header>
          <h2>
            {t(m.shot, { label: shot.label })} <span>{shot.heading}</span>
          </h2>
          <IconButton icon={X} label={t(uiMessages.close)} onPress={onClose} />
        </header>
        <div className={styles.screen}>
          {/* The next one loads out of sight, so that the cut shows no gap. */}
          {shots.slice(at, at + 2).map(({ id, frame, video }) => (
            <div key={id} hidden={id !== shot.id}>
              {video ? (
                <Clip
                  src={assetUrl(projectId, video)}
                  time={id === shot.id ? playback.time - starts[at]! : 0}
                  isPlaying={id === shot.id && playback.isPlaying}
                />
              ) : (
                frame && <img src={assetUrl(projectId, frame)} alt="" />
              )}
            </div>
          ))}
          {shot.note && <p data-alone={!shot.frame && !shot.video}>{shot.note}</p>}
        </div>
        <Transport autoFocus playback={playback} starts={starts}>
          <IconButton icon={Maximize} label={t(shellMessages.fullScreen)} onPress={toggleFullScreen} />
        </Transport>
      </div>
    </Modal>
  )
}

/** Shots without a scene are no part of the film, so they play by themselves. */
function timeline({ scenes, loose }: Storyboard, fromShotId: string) {
  const shots = loose.some(({ id }) => id === fromShotId)
    ? loose
    : scenes.flatMap(({ heading, shots: own }) => own.map((shot) => ({ ...shot, heading })))
  let end = 0
  return { shots, starts: shots.map(({ seconds }) => (end += seconds) - seconds) }
}

function useClock(length: number, from: number): Playback {
  const [{ time, isPlaying }, setState] = useState({ time: from, isPlaying: true })
  useEffect(() => {
    if (!isPlaying) return
    let last = performance.now()
    let request = requestAnimationFrame(function tick() {
      const passed = (performance.now() - last) / 1000
      last += passed * 1000
      setState((state) => ({
        time: Math.min(length, state.time + passed),
        isPlaying: state.isPlaying && state.time + passed < length,
      }))
      request = requestAnimationFrame(tick)
    })
    return () => cancelAnimationFrame(request)
  }, [isPlaying, length])
  return {
    time,
    length,
    isPlaying,
    toggle: () => setState({ time: time < length ? time : 0, isPlaying: !isPlaying }),
    seek: (to) => setState({ time: to, isPlaying }),
  }
}

const MOST_DRIFT = 0.3

/** A video that follows the animatic's clock. One shorter than its shot holds its last frame. */
function Clip({ src, time, isPlaying }: { src: string; time: number; isPlaying: boolean }) {
  const element = useRef<HTMLVideoElement>(null)
  useEffect(() => {
    const video = element.current!
    const wanted = Math.min(time, video.duration)
    if (!video.seeking && Math.abs(video.currentTime - wanted) > MOST_DRIFT) video.currentTime = wanted
    if (!isPlaying) video.pause()
    // A pause that comes before it has started rejects the promise.
    else if (video.paused && !video.ended && time < video.duration) video.play().catch(() => {})
  }, [time, isPlaying])
  // oxlint-disable-next-line jsx-a11y/media-has-caption -- The shot's note is shown over it.
  return <video ref={element} src={src} preload="auto" />
}

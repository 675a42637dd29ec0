import { galleryMessages } from '@core/i18n/messages/gallery'
import { storyboardMessages as m } from '@core/i18n/messages/storyboard'
import { typeNote } from '@core/project/shot-history'
import { SHOT_SECONDS, shotsOf, type BoardScene, type Shot } from '@core/project/shots'
import { ArrowLeft, ArrowRight, Film, FolderInput, ImageOff, ImagePlus, Sparkles, Trash2, VideoOff } from 'lucide-react'
import { memo, useEffect, useRef, type KeyboardEvent } from 'react'
import { useTranslate } from '../../data/locale'
import { Badge } from '../../ui/Badge'
import { Button } from '../../ui/Button'
import { MenuItem, MenuSeparator, MoreMenu } from '../../ui/Menu'
import { NumberField } from '../../ui/NumberField'
import { SharedText } from '../../ui/SharedText'
import type { BoardActions } from './board-actions'
import { boardOf } from './episode'
import { addPictures, changeShot, deleteShot, nudgeShot, placeShot, wantedFocus } from './shot-edits'
import { Still } from './Still'
import styles from './storyboard.module.css'
import { SHOT_DRAG, useDrop } from './use-drop'

const IN_SECONDS = { style: 'unit', unit: 'second', unitDisplay: 'narrow', maximumFractionDigits: 1 } as const

interface ShotCardProps {
  board: BoardActions
  shot: Shot
  /** Its scene is gone. */
  isLoose: boolean
}

export const ShotCard = memo(function ShotCard({ board, shot, isLoose }: ShotCardProps) {
  const t = useTranslate()
  const { episode, readOnly } = board
  const frame = useRef<HTMLButtonElement>(null)
  const card = useRef<HTMLLIElement>(null)
  const name = t(m.shot, { label: shot.label })
  const place = { id: shot.sceneId, heading: shot.heading }
  const change = (changes: Partial<Shot>) => changeShot(episode.project, shot.id, changes)
  const choosePicture = () => void addPictures(episode, place, shot.id)

  useEffect(() => {
    let timer: number | undefined
    const takeFocus = () => {
      const wanted = wantedFocus.get()
      if (wanted?.id !== shot.id || wanted.sceneId !== shot.sceneId) return
      // After the list is in its new order, and a closing menu has given the focus back.
      timer = requestAnimationFrame(() => {
        wantedFocus.set(undefined)
        const control = wanted.note ? card.current?.querySelector('textarea') : frame.current
        control?.focus()
      })
    }
    takeFocus()
    const unsubscribe = wantedFocus.subscribe(takeFocus)
    return () => {
      unsubscribe()
      cancelAnimationFrame(timer ?? 0)
    }
  }, [shot.id, shot.sceneId])

  const moveHere = (id: string, after: boolean) => {
    const scene = boardOf(episode).scenes.find((each) => each.id === shot.sceneId) as BoardScene
    const at = scene.shots.findIndex((each) => each.id === shot.id)
    placeShot(episode, id, scene, scene.shots[after ? at + 1 : at]?.id)
  }
  const drop = useDrop(
    readOnly
      ? undefined
      : {
          onFiles: (files) => void addPictures(episode, place, shot.id, files),
          onShot: isLoose ? undefined : moveHere,
        },
  )
  const onFrameKey = (event: KeyboardEvent) => {
    const by = ({ ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 } as const)[event.key]
    if (by && !event.altKey) focusNeighbour(frame.current!, by)
    else if (by && !readOnly) nudgeShot(episode, shot, by)
    else if ((event.key === 'Delete' || event.key === 'Backspace') && !readOnly) deleteShot(episode, shot)
    else return
    event.preventDefault()
  }

  return (
    <li ref={card} aria-label={name} className={styles.shot} {...drop}>
      <div className={styles.frame}>
        <button
          ref={frame}
          type="button"
          data-frame
          aria-label={`${name}: ${t(m.playFromHere)}`}
          draggable={!readOnly}
          onDragStart={(event) => event.dataTransfer.setData(SHOT_DRAG, shot.id)}
          onClick={() => board.play(shot.id)}
          onKeyDown={onFrameKey}
        >
          <Still projectId={episode.projectId} picture={shot.frame} video={shot.video} />
        </button>
        {!shot.frame && !shot.video && !readOnly && (
          <div className={styles.fill}>
            <Button variant="quiet" icon={ImagePlus} onPress={choosePicture}>
              {t(m.picture)}
            </Button>
            {!isLoose && (
              <Button
                variant="quiet"
                icon={Sparkles}
                onPress={() => board.generate('storyboard_frame', shot.sceneId, shot)}
              >
                {t(galleryMessages.generateEllipsis)}
              </Button>
            )}
          </div>
        )}
      </div>
      <div className={styles.caption}>
        <b>{shot.label}</b>
        {shot.video && <Badge tone="accent">{t(m.video)}</Badge>}
        <NumberField
          hideLabel
          label={t(m.duration)}
          className={styles.seconds}
          minValue={SHOT_SECONDS.least}
          maxValue={SHOT_SECONDS.most}
          step={SHOT_SECONDS.least}
          formatOptions={IN_SECONDS}
          isReadOnly={readOnly}
          isWheelDisabled
          value={shot.seconds}
          onChange={(seconds) => Number.isNaN(seconds) || change({ seconds })}
        />
        {!readOnly && (
          <MoreMenu name={name}>
            <MenuItem icon={ImagePlus} label={t(m.choosePicture)} onAction={choosePicture} />
            <MenuItem
              icon={Sparkles}
              label={t(m.generateFrame)}
              isDisabled={isLoose}
              onAction={() => board.generate('storyboard_frame', shot.sceneId, shot)}
            />
            <MenuItem
              icon={Film}
              label={t(m.generateVideo)}
              isDisabled={isLoose}
              onAction={() => board.generate('video_shot', shot.sceneId, shot)}
            />
            {shot.frame && (
              <MenuItem icon={ImageOff} label={t(m.removePicture)} onAction={() => change({ frame: undefined })} />
            )}
            {shot.video && (
              <MenuItem icon={VideoOff} label={t(m.removeVideo)} onAction={() => change({ video: undefined })} />
            )}
            <MenuSeparator />
            <MenuItem
              icon={ArrowLeft}
              label={t(m.moveEarlier)}
              keys="Alt+Left"
              isDisabled={isLoose}
              onAction={() => nudgeShot(episode, shot, -1)}
            />
            <MenuItem
              icon={ArrowRight}
              label={t(m.moveLater)}
              keys="Alt+Right"
              isDisabled={isLoose}
              onAction={() => nudgeShot(episode, shot, 1)}
            />
            <MenuItem icon={FolderInput} label={t(m.moveToScene)} onAction={() => board.chooseScene([shot])} />
            <MenuSeparator />
            <MenuItem danger icon={Trash2} label={t(m.deleteShot)} onAction={() => deleteShot(episode, shot)} />
          </MoreMenu>
        )}
      </div>
      <SharedText
        link={episode.link}
        hideLabel
        label={t(m.note)}
        rows={2}
        placeholder={t(m.noteHint)}
        read={() => shotsOf(episode.project).get(shot.id)?.note ?? ''}
        write={(note) => typeNote(episode.project, shot.id, note)}
      />
    </li>
  )
})

function focusNeighbour(frame: HTMLElement, by: number): void {
  const frames = [...document.querySelectorAll<HTMLElement>('[data-frame]')]
  frames[frames.indexOf(frame) + by]?.focus()
}

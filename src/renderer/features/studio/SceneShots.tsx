import { galleryMessages } from '@core/i18n/messages/gallery'
import { storyboardMessages as m } from '@core/i18n/messages/storyboard'
import { studioMessages } from '@core/i18n/messages/studio'
import { clockTime, secondsOf, type BoardScene, type Shot } from '@core/project/shots'
import type { GalleryItem } from '@core/protocol/generations'
import { AudioLines, FileText, Film, ImagePlus, Plus, Sparkles } from 'lucide-react'
import { memo, useEffect, useRef, useState, type RefObject } from 'react'
import { useTranslate } from '../../data/locale'
import { openPlace } from '../../data/navigation'
import { openStudio } from '../../data/studio-place'
import { Button, IconButton } from '../../ui/Button'
import { MenuItem, MenuSeparator, MoreMenu } from '../../ui/Menu'
import type { BoardActions } from './board-actions'
import { addPictures, placeShot, startShot, wantedFocus } from './shot-edits'
import { ShotCard } from './ShotCard'
import styles from './storyboard.module.css'
import { Takes } from './Takes'
import { useDrop } from './use-drop'

interface SceneShotsProps {
  board: BoardActions
  scene: BoardScene
  /** What was generated for it and is not in use. */
  takes?: GalleryItem[]
}

export const SceneShots = memo(function SceneShots({ board, scene, takes }: SceneShotsProps) {
  const t = useTranslate()
  const { episode, readOnly } = board
  const { projectId, episodeId } = episode
  const { id, number, heading, shots } = scene
  const section = useRef<HTMLElement>(null)
  const isDrawn = useComesNear(section, id)
  const name = t(m.sceneName, { number })
  const titleOf = ({ request }: GalleryItem) => {
    const label = shots.find((shot) => shot.id === request.shot_id)?.label
    return label ? t(m.shot, { label }) : t(m.newShot)
  }
  const drop = useDrop(
    readOnly
      ? undefined
      : {
          onFiles: (files) => void addPictures(episode, scene, undefined, files),
          onShot: (shotId) => placeShot(episode, shotId, scene),
        },
  )

  return (
    <section ref={section} aria-label={name} data-scene={id} className={styles.scene} {...drop}>
      <header>
        <h2 tabIndex={-1}>
          <span>{number}</span> {heading}
        </h2>
        {shots.length > 0 && <p>{t(m.total, { count: shots.length, time: clockTime(secondsOf(shots)) })}</p>}
        {isDrawn && !readOnly && (
          <IconButton icon={Plus} label={t(m.addShotTo, { number })} onPress={() => startShot(episode, scene)} />
        )}
        {isDrawn && (
          <MoreMenu name={name}>
            {!readOnly && (
              <>
                <MenuItem icon={ImagePlus} label={t(m.addPictures)} onAction={() => void addPictures(episode, scene)} />
                <MenuItem
                  icon={Sparkles}
                  label={t(m.generateFrame)}
                  onAction={() => board.generate('storyboard_frame', id)}
                />
                <MenuItem icon={Film} label={t(m.generateVideo)} onAction={() => board.generate('video_shot', id)} />
                <MenuSeparator />
              </>
            )}
            <MenuItem
              icon={AudioLines}
              label={t(studioMessages.tableRead)}
              onAction={() => openStudio(projectId, { tab: 'tableRead', blockId: id })}
            />
            <MenuItem
              icon={FileText}
              label={t(m.showInScript)}
              onAction={() => openPlace({ projectId, partId: episodeId, blockId: id })}
            />
          </MoreMenu>
        )}
      </header>
      {scene.gist && <p className={styles.gist}>{scene.gist}</p>}
      {shots.length > 0 && (
        <ol className={styles.shots}>
          {shots.map((shot) =>
            isDrawn ? (
              <ShotCard key={shot.id} board={board} shot={shot} isLoose={false} />
            ) : (
              <li key={shot.id} className={styles.undrawn} />
            ),
          )}
        </ol>
      )}
      {takes && isDrawn && (
        <div className={styles.takes}>
          <h3>{t(galleryMessages.takes)}</h3>
          <Takes takes={takes} project={episode.project} readOnly={readOnly} titleOf={titleOf} />
        </div>
      )}
    </section>
  )
})

/** A feature has a thousand shots. A scene's controls are made once it comes near the screen, or is sent the focus. */
function useComesNear(section: RefObject<HTMLElement | null>, sceneId: string): boolean {
  const [isNear, setNear] = useState(false)
  useEffect(() => {
    const element = section.current!
    const observer = new IntersectionObserver((entries) => entries.some((e) => e.isIntersecting) && setNear(true), {
      root: element.closest('[data-scroller]'),
      rootMargin: '100% 0px',
    })
    observer.observe(element)
    const unsubscribe = wantedFocus.subscribe(() => {
      const wanted = wantedFocus.get()
      if (wanted?.sceneId === sceneId) setNear(true)
      if (wanted?.id === sceneId) requestAnimationFrame(() => element.querySelector('h2')?.focus())
    })
    return () => {
      observer.disconnect()
      unsubscribe()
    }
  }, [section, sceneId])
  return isNear
}

/** Under the headings that their scenes had. */
export function LooseShots({ board, shots }: { board: BoardActions; shots: Shot[] }) {
  const t = useTranslate()
  return (
    <section aria-label={t(m.loose)} className={styles.loose}>
      <h2>{t(m.loose)}</h2>
      <p>{t(m.looseNote)}</p>
      {[...Map.groupBy(shots, (shot) => shot.sceneId)].map(([sceneId, own]) => (
        <div key={sceneId} className={styles.scene}>
          <header>
            <h3>{own[0]!.heading}</h3>
            {!board.readOnly && <Button onPress={() => board.chooseScene(own)}>{t(m.moveToScene)}</Button>}
          </header>
          <ol className={styles.shots}>
            {own.map((shot) => (
              <ShotCard key={shot.id} board={board} shot={shot} isLoose />
            ))}
          </ol>
        </div>
      ))}
    </section>
  )
}

import { isUnderWay, mediumOf } from '@core/generation/kinds'
import { storyboardMessages as m } from '@core/i18n/messages/storyboard'
import { studioMessages } from '@core/i18n/messages/studio'
import { shotHistory } from '@core/project/shot-history'
import { clockTime, secondsOf, type Shot, type Storyboard as Board } from '@core/project/shots'
import type { GalleryItem } from '@core/protocol/generations'
import { replaceEqualDeep } from '@tanstack/react-query'
import { Clapperboard, Download, Play, Plus } from 'lucide-react'
import { useEffect, useMemo, useRef, useState } from 'react'
import { useCommand } from '../../data/commands'
import { useTranslate } from '../../data/locale'
import type { StudioPlace } from '../../data/studio-place'
import { Button, CommandButton } from '../../ui/Button'
import { EmptyState } from '../../ui/EmptyState'
import { ProgressBar } from '../../ui/ProgressBar'
import { showError } from '../../ui/toast'
import { Animatic } from './Animatic'
import type { BoardActions } from './board-actions'
import { sceneOfLine, useStoryboard, type Episode } from './episode'
import { exportStoryboard } from './export-storyboard'
import { generateRequest } from './generate-request'
import { AddSceneDialog, MoveShotsDialog } from './scene-dialogs'
import { LooseShots, SceneShots } from './SceneShots'
import { startShot } from './shot-edits'
import styles from './storyboard.module.css'
import frame from './studio.module.css'
import { useTakes } from './take-actions'

type Open = { play: string } | { move: Shot[] } | { addScene: true }

export function Storyboard({ episode, place, readOnly }: { episode: Episode; place: StudioPlace; readOnly: boolean }) {
  const t = useTranslate()
  const board = useStoryboard(episode)
  const { scenes, loose } = board
  const shots = scenes.flatMap((scene) => scene.shots)
  const takes = useSceneTakes(episode, board)
  const scroller = useRef<HTMLDivElement>(null)
  const [open, setOpen] = useState<Open>()
  /** While an export is under way: how many of its pictures are ready, from 0 to 1. */
  const [exported, setExported] = useState<number>()
  const close = () => setOpen(undefined)
  const actions = useMemo(
    (): BoardActions => ({
      episode,
      readOnly,
      play: (play) => setOpen({ play }),
      chooseScene: (move) => setOpen({ move }),
      generate: (kind, node_id, shot) =>
        generateRequest.set({
          project_id: episode.projectId,
          kind,
          episode_id: episode.episodeId,
          node_id,
          shot_id: shot?.id,
        }),
    }),
    [episode, readOnly],
  )

  useEffect(() => {
    const id = sceneOfLine(episode.script, place.blockId)?.block.id
    if (id) scroller.current?.querySelector(`[data-scene="${CSS.escape(id)}"]`)?.scrollIntoView()
  }, [episode, place])

  // The scene that the writer last worked in or went to.
  const lastScene = useRef<string>(undefined)
  useEffect(() => void (lastScene.current = sceneOfLine(episode.script, place.blockId)?.block.id), [episode, place])
  const addShot = () => startShot(episode, scenes.find(({ id }) => id === lastScene.current) ?? scenes[0]!)
  const exportPdf = () => {
    setExported(0)
    void exportStoryboard(episode, board, setExported)
      .catch(showError)
      .finally(() => setExported(undefined))
  }
  const canExport = shots.length + loose.length > 0 && exported === undefined
  useCommand('storyboard.addShot', addShot, !readOnly && scenes.length > 0)
  useCommand('storyboard.play', () => actions.play(shots[0]!.id), shots.length > 0)
  useCommand('storyboard.export', exportPdf, canExport)
  useCommand('edit.undo', () => shotHistory(episode.project).undo(), !readOnly)
  useCommand('edit.redo', () => shotHistory(episode.project).redo(), !readOnly)

  const addScene = !readOnly && (
    <Button icon={Plus} onPress={() => setOpen({ addScene: true })}>
      {t(m.addScene)}
    </Button>
  )
  return (
    <>
      <div className={frame.actions}>
        {shots.length > 0 && <p>{t(m.total, { count: shots.length, time: clockTime(secondsOf(shots)) })}</p>}
        {exported !== undefined && exported < 1 && <ProgressBar label={t(m.preparing)} value={exported} />}
        <CommandButton command="storyboard.export" icon={Download} isDisabled={!canExport} />
        <Button icon={Play} isDisabled={shots.length === 0} onPress={() => actions.play(shots[0]!.id)}>
          {t(studioMessages.playAnimatic)}
        </Button>
      </div>
      <div
        ref={scroller}
        data-scroller
        className={frame.body}
        onFocus={({ target }) => {
          lastScene.current = target.closest<HTMLElement>('[data-scene]')?.dataset.scene ?? lastScene.current
        }}
      >
        {scenes.length + loose.length === 0 ? (
          <EmptyState icon={Clapperboard} text={t(m.empty)} action={addScene} />
        ) : (
          <div className={styles.board}>
            {shots.length === 0 && !readOnly && <p className={styles.hint}>{t(m.hint)}</p>}
            {loose.length > 0 && <LooseShots board={actions} shots={loose} />}
            {scenes.map((scene) => (
              <SceneShots key={scene.id} board={actions} scene={scene} takes={takes[scene.id]} />
            ))}
            <div className={styles.end}>{addScene}</div>
          </div>
        )}
      </div>
      {open && 'play' in open && <Animatic episode={episode} fromShotId={open.play} onClose={close} />}
      {open && 'move' in open && (
        <MoveShotsDialog episode={episode} scenes={scenes} shots={open.move} onClose={close} />
      )}
      {open && 'addScene' in open && <AddSceneDialog episode={episode} onClose={close} />}
    </>
  )
}

type TakesByScene = Partial<Record<string, GalleryItem[]>>
const shownTakes = new WeakMap<Episode, TakesByScene>()

/** The frames and videos that wait for the writer: under way, failed, or ready and in no shot. */
function useSceneTakes(episode: Episode, { scenes }: Board): TakesByScene {
  const all = useTakes(episode.projectId)
  return useMemo(() => {
    const shots = scenes.flatMap((scene) => scene.shots)
    const used = new Set(shots.flatMap(({ frame, video }) => [frame, video]))
    const sceneOfShot = new Map(shots.map(({ id, sceneId }) => [id, sceneId]))
    const waiting = (all ?? []).filter(({ kind, status, asset, request }) => {
      if (mediumOf(kind) === 'speech' || request.episode_id !== episode.episodeId) return false
      return asset ? !used.has(asset.hash) : isUnderWay(status) || status === 'Failed'
    })
    const byScene = Object.groupBy(waiting, ({ request: { shot_id = '', node_id } }) => {
      return sceneOfShot.get(shot_id) ?? sceneOfLine(episode.script, node_id)?.block.id ?? ''
    })
    shownTakes.set(episode, replaceEqualDeep(shownTakes.get(episode), { ...byScene }))
    return shownTakes.get(episode)!
  }, [all, episode, scenes])
}

import type { Block } from '@core/document/block'
import { scenesOf } from '@core/document/scenes'
import { isUnderWay } from '@core/generation/kinds'
import { speechesOf } from '@core/generation/speeches'
import { galleryMessages as m } from '@core/i18n/messages/gallery'
import { spendingMessages } from '@core/i18n/messages/spending'
import { storyboardMessages } from '@core/i18n/messages/storyboard'
import { speakerHues } from '@core/project/bible/hues'
import type { GalleryItem } from '@core/protocol/generations'
import { AudioLines } from 'lucide-react'
import { useMemo, useState } from 'react'
import { useDocValue } from '../../data/documents'
import { useTranslate } from '../../data/locale'
import { openStudio, type StudioPlace } from '../../data/studio-place'
import { EmptyState } from '../../ui/EmptyState'
import { Select } from '../../ui/Select'
import { Casting } from './Casting'
import { sceneOfLine, useBlocks, type Episode } from './episode'
import { Reading } from './Reading'
import frame from './studio.module.css'
import styles from './table-read.module.css'
import { useTakes } from './take-actions'

const WHOLE = 'whole'

interface TableReadProps {
  episode: Episode
  place: StudioPlace
  readOnly: boolean
}

/** One scene, or the whole script, read aloud. */
export function TableRead({ episode, place, readOnly }: TableReadProps) {
  const t = useTranslate()
  const all = useBlocks(episode)
  const scenes = scenesOf(all).filter(({ block }) => !block.attrs?.omitted)
  const scene = place.whole ? undefined : (sceneOfLine(episode.script, place.blockId) ?? scenes[0])
  const sceneId = scene?.block.id
  const blocks = scene ? all.slice(scene.start, scene.end) : all
  const takes = useTakes(episode.projectId)?.filter(({ kind, request: { episode_id, node_id } }) => {
    if (kind !== 'table_read' || episode_id !== episode.episodeId) return false
    return sceneId ? sceneOfLine(episode.script, node_id)?.block.id === sceneId : !node_id
  })
  const choose = (id: string) =>
    openStudio(episode.projectId, { tab: 'tableRead', ...(id === WHOLE ? { whole: true } : { blockId: id }) })

  return (
    <>
      <div className={frame.actions}>
        {scenes.length > 0 && (
          <Select
            hideLabel
            label={t(storyboardMessages.scene)}
            className={styles.scene}
            options={[
              { id: WHOLE, label: t(m.wholeScript) },
              ...scenes.map(({ block, number, heading }) => ({
                id: block.id,
                label: `${number}. ${heading.toUpperCase()}`,
              })),
            ]}
            value={sceneId ?? WHOLE}
            onChange={choose}
          />
        )}
      </div>
      <div className={frame.body}>
        {takes && (
          <Passage key={sceneId} {...{ episode, sceneId, blocks, takes, readOnly }} wantedId={place.generationId} />
        )}
      </div>
    </>
  )
}

interface PassageProps extends Omit<TableReadProps, 'place'> {
  sceneId?: string
  blocks: readonly Block[]
  /** Its readings, newest first. */
  takes: GalleryItem[]
  wantedId?: string
}

function Passage({ episode, sceneId, blocks, takes, wantedId, readOnly }: PassageProps) {
  const t = useTranslate()
  const [startedId, setStartedId] = useState<string>()
  const speeches = useMemo(() => speechesOf(blocks, true), [blocks])
  const hueOf = useDocValue(episode.project, speakerHues, 300)
  const askedId = startedId ?? wantedId
  const ready = takes.filter(({ asset }) => asset)
  const reading = ready.find(({ generation_id }) => generation_id === askedId) ?? ready[0]
  const unfinished =
    takes.find(({ status }) => isUnderWay(status)) ?? (takes[0]?.status === 'Failed' ? takes[0] : undefined)
  if (speeches.length === 0) return <EmptyState icon={AudioLines} text={t(spendingMessages.nothingToRead)} />
  return (
    <div className={styles.passage}>
      <Reading blocks={blocks} hueOf={hueOf} reading={reading} autoPlay={reading?.generation_id === askedId} />
      {(!readOnly || reading) && (
        <Casting {...{ episode, sceneId, blocks, hueOf, reading, unfinished, readOnly }} onStart={setStartedId} />
      )}
    </div>
  )
}

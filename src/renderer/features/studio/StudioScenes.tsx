import { editorMessages } from '@core/i18n/messages/editor'
import { replaceEqualDeep } from '@tanstack/react-query'
import { memo, useState } from 'react'
import { useTranslate } from '../../data/locale'
import type { WorkspaceProps } from '../../data/navigation'
import { openStudio, useStudioPlace } from '../../data/studio-place'
import { PaneHeading } from '../../ui/Page'
import { RowList, RowText } from '../../ui/RowList'
import { sceneOfLine, useEpisode, useStoryboard, type Episode } from './episode'

interface Row {
  id: string
  number: string
  heading: string
  shots: number
}

/** The scenes, each with its count of shots. */
export function StudioScenes(workspace: WorkspaceProps) {
  const t = useTranslate()
  const episode = useEpisode(workspace)
  return (
    <>
      <PaneHeading title={t(editorMessages.scenes)} />
      {episode && <LiveScenes episode={episode} />}
    </>
  )
}

function LiveScenes({ episode }: { episode: Episode }) {
  const [rows, setRows] = useState<Row[]>([])
  const latest = useStoryboard(episode).scenes.map((scene) => ({ ...scene, shots: scene.shots.length }))
  // Typing in a note changes no row, and draws none.
  if (replaceEqualDeep(rows, latest) !== rows) setRows(latest)
  return rows.length > 0 ? <SceneRows episode={episode} rows={rows} /> : null
}

const SceneRows = memo(function SceneRows({ episode, rows }: { episode: Episode; rows: Row[] }) {
  const t = useTranslate()
  const { tab, blockId } = useStudioPlace(episode.projectId)
  return (
    <RowList
      label={t(editorMessages.scenes)}
      items={rows}
      textOf={({ heading }) => heading || t(editorMessages.untitledScene)}
      currentId={sceneOfLine(episode.script, blockId)?.block.id}
      onOpen={({ id }) => openStudio(episode.projectId, { tab: tab === 'gallery' ? 'storyboard' : tab, blockId: id })}
    >
      {({ number, heading, shots }) => (
        <RowText lead={number} detail={shots || undefined}>
          {heading}
        </RowText>
      )}
    </RowList>
  )
})

import type { Block } from '@core/document/block'
import { indexOf } from '@core/document/block-index'
import { sceneAt, type Scene } from '@core/document/scenes'
import { readStoryboard, type Storyboard } from '@core/project/shots'
import { replaceEqualDeep } from '@tanstack/react-query'
import { useMemo } from 'react'
import type * as Y from 'yjs'
import { useDocument, useDocValue } from '../../data/documents'
import type { WorkspaceProps } from '../../data/navigation'

const PAUSE_MS = 200

/** An open episode with the project that it belongs to. */
export interface Episode {
  projectId: string
  episodeId: string
  project: Y.Doc
  script: Y.Doc
}

export function useEpisode({ projectId, partId }: WorkspaceProps): Episode | undefined {
  const project = useDocument(projectId, projectId)?.doc
  const script = useDocument(projectId, partId)?.doc
  return useMemo(
    () => project && script && { projectId, episodeId: partId, project, script },
    [projectId, partId, project, script],
  )
}

const readBlocks = (script: Y.Doc) => indexOf(script).blocks

export function useBlocks({ script }: Episode): readonly Block[] {
  return useDocValue(script, readBlocks, PAUSE_MS)
}

export function sceneOfLine(script: Y.Doc, blockId: string | undefined): Scene<Block> | undefined {
  const index = indexOf(script)
  return blockId === undefined ? undefined : sceneAt(index.blocks, index.positionOf(blockId))
}

const boards = new WeakMap<Y.Doc, Storyboard>()

/** The storyboard as it is now. A scene or shot that has not changed keeps its identity, and is not drawn again. */
export function boardOf({ project, episodeId, script }: Episode): Storyboard {
  boards.set(script, replaceEqualDeep(boards.get(script), readStoryboard(project, episodeId, readBlocks(script))))
  return boards.get(script)!
}

export function useStoryboard(episode: Episode): Storyboard {
  const blocks = useBlocks(episode)
  const reader = useMemo(() => ({ blocks, read: () => boardOf(episode) }), [episode, blocks])
  return useDocValue(episode.project, reader.read)
}

import type { Block } from '@core/document/block'
import { indexOf } from '@core/document/block-index'
import { sceneAt, type Scene } from '@core/document/scenes'
import { readStoryboard, shotsOf, type Storyboard } from '@core/project/shots'
import { replaceEqualDeep } from '@tanstack/react-query'
import { useEffect, useMemo, useState } from 'react'
import * as Y from 'yjs'
import type { DocumentLink } from '../../data/document-link'
import { useDocument, useDocValue } from '../../data/documents'
import type { WorkspaceProps } from '../../data/navigation'

const PAUSE_MS = 200

/** An open episode with the project that it belongs to. */
export interface Episode {
  projectId: string
  episodeId: string
  /** To the project's own document, which is `project`. */
  link: DocumentLink
  project: Y.Doc
  script: Y.Doc
}

export function useEpisode({ projectId, partId }: WorkspaceProps): Episode | undefined {
  const link = useDocument(projectId, projectId)
  const script = useDocument(projectId, partId)?.doc
  return useMemo(
    () => link && script && { projectId, episodeId: partId, link, project: link.doc, script },
    [projectId, partId, link, script],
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

/** Typing in a note is left to its field, so that no key pays for the whole board. `boardOf` has the latest notes. */
export function useStoryboard(episode: Episode): Storyboard {
  const [shown, setShown] = useState(() => ({ episode, board: boardOf(episode) }))
  useEffect(() => {
    const { map } = shotsOf(episode.project)
    const refresh = () => setShown({ episode, board: boardOf(episode) })
    const onShots = (events: Y.YEvent<Y.AbstractType<unknown>>[]) => {
      // A co-writer's note can bring back a shot that was deleted here.
      if (!events.every((event) => event instanceof Y.YTextEvent && event.transaction.local)) refresh()
    }
    let timer = setTimeout(refresh)
    const onScript = () => {
      clearTimeout(timer)
      timer = setTimeout(refresh, PAUSE_MS)
    }
    map.observeDeep(onShots)
    episode.script.on('update', onScript)
    return () => {
      clearTimeout(timer)
      map.unobserveDeep(onShots)
      episode.script.off('update', onScript)
    }
  }, [episode])
  return shown.episode === episode ? shown.board : boardOf(episode)
}

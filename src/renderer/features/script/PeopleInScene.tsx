import { indexOf } from '@core/document/block-index'
import type { Present } from '@core/sync/presence'
import { useSyncExternalStore } from 'react'
import type { DocumentLink } from '../../data/document-link'
import { Avatar } from '../../ui/Avatar'

type People = Present['user'][]

const MOST_SHOWN = 3
const NOBODY: People = []
const byScene = new WeakMap<readonly Present[], Map<string, People>>()

/** Worked out once for each move, however many rows ask. */
function peopleByScene(link: DocumentLink): Map<string, People> {
  const others = link.others.get()
  let scenes = byScene.get(others)
  if (scenes) return scenes
  byScene.set(others, (scenes = new Map()))
  for (const { user, blockId = '' } of others) {
    const index = indexOf(link.doc)
    let position = index.positionOf(blockId)
    while (position >= 0 && index.blocks[position]!.kind !== 'scene_heading') position--
    const sceneId = index.blocks[position]?.id ?? ''
    scenes.set(sceneId, [...(scenes.get(sceneId) ?? []).filter(({ id }) => id !== user.id), user])
  }
  return scenes
}

/** The co-writers whose caret is in a scene. */
export function PeopleInScene({ link, sceneId }: { link: DocumentLink; sceneId: string }) {
  const people = useSyncExternalStore(link.others.subscribe, () => peopleByScene(link).get(sceneId) ?? NOBODY)
  return people.slice(0, MOST_SHOWN).map((person) => <Avatar key={person.id} person={person} small />)
}

import type { Message } from '@core/i18n/message'
import { bibleMessages } from '@core/i18n/messages/bible'
import { editorMessages } from '@core/i18n/messages/editor'
import { paletteMessages } from '@core/i18n/messages/palette'
import { partMessages } from '@core/i18n/messages/part-names'
import { workspaceStore } from '../data/navigation'
import type { PaletteSection, PaletteSource } from '../data/palette-item'
import { otherSceneItems, partItems, sceneItems } from '../features/palette/sources'
import { type Entry, entriesFor, NOVELS, SCRIPTS } from './slots'

/** What the palette reaches inside a project, beside commands. */
const PALETTE_SOURCES: (Entry & { label: Message; load: () => Promise<PaletteSource> })[] = [
  { id: 'scenes', label: editorMessages.scenes, types: SCRIPTS, load: async () => sceneItems },
  { id: 'episodes', label: partMessages.episodes, types: SCRIPTS, load: async () => partItems },
  { id: 'chapters', label: partMessages.chapters, types: NOVELS, load: async () => partItems },
  {
    id: 'entities',
    label: bibleMessages.storyBible,
    load: () => import('../features/bible/palette').then((m) => m.entityItems),
  },
  { id: 'other-scenes', label: paletteMessages.otherScenes, types: SCRIPTS, load: async () => otherSceneItems },
]

export function paletteSections(): PaletteSection[] {
  const workspace = workspaceStore.get()
  if (!workspace) return []
  return entriesFor(PALETTE_SOURCES, workspace.projectType).map(({ label, load }) => ({
    label,
    items: async (t) => (await load())(workspace, t),
  }))
}

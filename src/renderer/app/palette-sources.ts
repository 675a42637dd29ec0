import type { Message } from '@core/i18n/message'
import { paletteMessages } from '@core/i18n/messages/palette'
import { partMessages } from '@core/i18n/messages/part-names'
import { workspaceStore } from '../data/navigation'
import type { PaletteSection, PaletteSource } from '../data/palette-item'
import { type Entry, entriesFor, NOVELS, SCRIPTS } from './slots'

const builtIn = () => import('../features/palette/sources')

/** What the palette reaches inside a project, beside commands. */
const PALETTE_SOURCES: (Entry & { label: Message; load: () => Promise<PaletteSource> })[] = [
  { id: 'scenes', label: paletteMessages.scenes, types: SCRIPTS, load: () => builtIn().then((m) => m.sceneItems) },
  { id: 'episodes', label: partMessages.episodes, types: SCRIPTS, load: () => builtIn().then((m) => m.partItems) },
  { id: 'chapters', label: partMessages.chapters, types: NOVELS, load: () => builtIn().then((m) => m.partItems) },
  {
    id: 'other-scenes',
    label: paletteMessages.otherScenes,
    types: SCRIPTS,
    load: () => builtIn().then((m) => m.otherSceneItems),
  },
]

export function paletteSections(): PaletteSection[] {
  const workspace = workspaceStore.get()
  if (!workspace) return []
  return entriesFor(PALETTE_SOURCES, workspace.projectType).map(({ label, load }) => ({
    label,
    items: async (t) => (await load())(workspace, t),
  }))
}

import { commandsIn, MENUS } from '@core/commands/menus'
import type { Message } from '@core/i18n/message'
import { menuNames } from '@core/i18n/messages/menu-names'
import { BookOpen, Clapperboard, FileText, TextAlignStart } from 'lucide-react'
import { commandHandlers, runCommand } from '../../data/commands'
import type { Translate } from '../../data/locale'
import { openPlace, workspaceStore } from '../../data/navigation'
import { call } from '../../data/operations'
import type { PaletteItem, PaletteSource } from '../../data/palette-item'
import { partName } from '../../data/part-name'

/** Every command that can run now, menu by menu. Going somewhere is what a palette is most often opened for. */
export function commandSections(t: Translate): { label: Message; items: PaletteItem[] }[] {
  const offered = new Set(commandHandlers.get().map(({ id }) => id))
  return [...new Set(['go' as const, ...MENUS])].map((menu) => ({
    label: menuNames[menu],
    items: commandsIn(menu)
      .filter(({ id }) => offered.has(id) && id !== 'view.palette')
      .map(({ id, label, keys, submenu }) => ({
        id,
        label: submenu ? `${t(submenu)} › ${t(label)}` : t(label),
        keys,
        run: () => runCommand(id),
      })),
  }))
}

export async function projectItems(): Promise<PaletteItem[]> {
  const { projects } = await call('list_library', {})
  return projects
    .filter(({ project_id, trashed_at }) => !trashed_at && project_id !== workspaceStore.get()?.projectId)
    .map(({ project_id, title, type }) => ({
      id: project_id,
      label: title,
      icon: type === 'novel' ? BookOpen : Clapperboard,
      run: () => openPlace({ projectId: project_id }),
    }))
}

/** Episodes or chapters. */
export const partItems: PaletteSource = async ({ projectId, projectType }, t) => {
  const { parts } = await call('list_parts', { project_id: projectId })
  if (parts.length < 2) return []
  return parts.map((part) => ({
    id: part.part_id,
    label: partName(t, projectType, part),
    detail: part.title ? partName(t, projectType, { ...part, title: '' }) : undefined,
    icon: FileText,
    run: () => openPlace({ projectId, partId: part.part_id }),
  }))
}

export const sceneItems: PaletteSource = ({ projectId, partId }) => scenesIn(projectId, partId)

export const otherSceneItems: PaletteSource = async ({ projectId, partId, projectType }, t) => {
  const { parts } = await call('list_parts', { project_id: projectId })
  const items: PaletteItem[] = []
  // One at a time, so that main goes on saving and answering in between.
  for (const part of parts)
    if (part.part_id !== partId)
      items.push(...(await scenesIn(projectId, part.part_id, partName(t, projectType, part))))
  return items
}

async function scenesIn(projectId: string, partId: string, episode?: string): Promise<PaletteItem[]> {
  const items: PaletteItem[] = []
  let cursor: string | undefined
  do {
    const page = await call('list_scenes', { project_id: projectId, episode_id: partId, cursor })
    for (const { node_id, number, heading, summary } of page.scenes) {
      items.push({
        id: `${partId} ${node_id}`,
        label: `${number}\u2002${heading}`,
        detail: [episode, summary].filter(Boolean).join(' · '),
        icon: TextAlignStart,
        run: () => openPlace({ projectId, partId, blockId: node_id }),
      })
    }
    cursor = page.next_cursor
  } while (cursor)
  return items
}

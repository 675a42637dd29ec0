import { fieldNames } from '@core/i18n/messages/entity-names'
import { readBible } from '@core/project/bible/entities'
import { acquireDocument } from '../../data/documents'
import { call } from '../../data/operations'
import type { PaletteSource } from '../../data/palette-item'
import { openEntity } from '../../data/story-places'
import { KINDS } from './entries'

export const entityItems: PaletteSource = async ({ projectId }, t) => {
  const { sightings } = await call('list_sightings', { project_id: projectId })
  const { link, release } = acquireDocument(projectId, projectId)
  const { entities } = await link.ready.then(() => readBible(link.doc, sightings)).finally(release)
  return entities.map(({ id, kind, name, aliases }) => ({
    id,
    label: name,
    detail: [t(fieldNames[kind]), ...aliases].join(' · '),
    icon: KINDS[kind].icon,
    run: () => openEntity(projectId, id),
  }))
}

import { phrase } from '@core/i18n/message'
import { pictureMessages } from '@core/i18n/messages/pictures'
import { addEntityPicture } from '@core/project/bible/stored-entities'
import type { bibleContracts } from '@core/protocol/bible'
import { Refusal } from '@core/protocol/refusal'
import { checkSize } from '@formats/plumbing/limits'
import { saveAsset } from '../../store/assets'
import { readChosenFile } from '../../tasks/files'
import type { Handlers } from '../call'
import { appearancesOf, bibleOf, requireEntity, sightingsOf, withScriptsRead } from './entities'
import type { Services } from '../services'
import { filterFor } from '../files/transfers'
import { renameHandlers } from './writer-renames'

const PICTURE_EXTENSIONS = ['.png', '.apng', '.jpg', '.jpeg', '.webp', '.gif', '.avif']
const PICTURE_MEGABYTES = 40

async function pictureType(bytes: Uint8Array): Promise<string> {
  checkSize(bytes.length, PICTURE_MEGABYTES)
  const { fileTypeFromBuffer } = await import('file-type')
  const type = await fileTypeFromBuffer(bytes)
  if (type && PICTURE_EXTENSIONS.includes(`.${type.ext}`)) return type.mime
  throw new Refusal('mcp.invalidInput', pictureMessages.notAPicture.en, phrase(pictureMessages.notAPicture))
}

export function bibleHandlers(services: Services): Handlers<typeof bibleContracts> {
  const { db, events, host } = services
  return {
    ...renameHandlers(services),

    async list_sightings({ project_id }, call) {
      return { sightings: sightingsOf(services, await withScriptsRead(services, call, project_id)) }
    },

    async list_appearances({ project_id, entity_id }, call) {
      const project = await withScriptsRead(services, call, project_id)
      return { scenes: await appearancesOf(services, project, requireEntity(bibleOf(services, project), entity_id)) }
    },

    async add_picture({ project_id, entity_id, bytes }, call) {
      call.project(project_id)
      const sources = bytes
        ? [bytes]
        : await host.chooseFiles({ filters: [filterFor(...PICTURE_EXTENSIONS)], multiple: true })
      const hashes: string[] = []
      for (const source of sources) {
        const picture = typeof source === 'string' ? await readChosenFile(source, PICTURE_MEGABYTES) : source
        const hash = await saveAsset(db, project_id, picture, await pictureType(picture))
        hashes.push(hash)
        events.changed('assets', project_id)
        if (entity_id === undefined) continue
        const project = call.project(project_id)
        const entity = requireEntity(bibleOf(services, project), entity_id)
        call.commit(() => addEntityPicture(project.doc, entity, hash))
      }
      return { hashes }
    },
  }
}

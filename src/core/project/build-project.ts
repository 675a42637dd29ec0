import { generateNKeysBetween } from 'fractional-indexing'
import * as Y from 'yjs'
import type { BlockContent } from '../document/block'
import type { Manuscript, ScriptMeta } from '../document/manuscript'
import { seedDocument, stampSchemaVersion, writeScriptMeta } from '../document/stored-meta'
import { partsOf, type PartFields } from './parts'
import { writeProjectInfo, type ProjectInfo, type ProjectType } from './project-info'

/** A new project as the first update of each of its documents. The project's own has the project's id. */
export interface BuiltProject {
  id: string
  documents: { id: string; update: Uint8Array }[]
}

interface PartContent extends PartFields {
  blocks: readonly BlockContent[]
  meta?: ScriptMeta
}

/** Fills the document of a new episode or chapter. */
export function seedPart(doc: Y.Doc, type: ProjectType, blocks: readonly BlockContent[], newId: () => string): void {
  seedDocument(doc, blocks, type === 'novel' ? 'paragraph' : 'scene_heading', newId)
}

/** Without a manuscript, the project gets one empty episode or chapter. */
export function buildProject(info: ProjectInfo, manuscript: Manuscript | undefined, newId: () => string): BuiltProject {
  const id = newId()
  const project = new Y.Doc()
  stampSchemaVersion(project)
  writeProjectInfo(project, info)
  const parts = partContents(manuscript)
  const orders = generateNKeysBetween(null, null, parts.length)
  const documents = parts.map(({ blocks, meta, ...fields }, at) => {
    const partId = newId()
    const doc = new Y.Doc()
    seedPart(doc, info.type, blocks, newId)
    if (meta) writeScriptMeta(doc, meta)
    partsOf(project).add(partId, { ...fields, order: orders[at]! })
    return { id: partId, update: Y.encodeStateAsUpdate(doc) }
  })
  return { id, documents: [{ id, update: Y.encodeStateAsUpdate(project) }, ...documents] }
}

function partContents(manuscript: Manuscript | undefined): PartContent[] {
  if (manuscript?.type === 'screenplay') {
    const { blocks, ...meta } = manuscript.screenplay
    return [{ title: '', blocks, meta }]
  }
  const { frontMatter = [], chapters = [] } = manuscript?.novel ?? {}
  return [
    ...(frontMatter.length > 0 ? [{ title: '', frontMatter: true as const, blocks: frontMatter }] : []),
    ...(chapters.length > 0 ? chapters : [{ title: '', blocks: [] }]),
  ]
}

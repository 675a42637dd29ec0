import type { Block } from '@core/document/block'
import { indexOf } from '@core/document/block-index'
import { scenesInSteps } from '@core/document/scenes'
import { readBible } from '@core/project/bible/entities'
import type { Entity } from '@core/project/bible/entity'
import { listParts, type Part } from '@core/project/parts'
import { blocksHolding } from '@core/project/search'
import { sightingsIn } from '@core/project/bible/sightings'
import type { DocumentKey } from '../../store/updates'
import type { Call, OpenProject } from '../call'
import { openPart, readPart } from '../parts'
import type { Services } from '../services'
import { inTurns } from '../turns'

const PROJECTS_KEPT = 3
const FOLDED_AT_ONCE = 1_000

export interface PartText extends Part {
  blocks: readonly Block[]
}

export interface ProjectText {
  project: OpenProject
  parts: PartText[]
  entities: Entity[]
}

interface Kept {
  blocks: Map<string, readonly Block[]>
  entities?: Entity[]
}

/** The text of the projects that were last searched. It outlives their documents, of which a novel has more than stay loaded. */
export class SearchTexts {
  readonly #services: Services
  readonly #kept = new Map<string, Kept>()

  constructor(services: Services) {
    this.#services = services
    services.documents.on('committed', this.#forget).on('replaced', this.#forget)
  }

  /** A project as it reads at the moment when the promise resolves. */
  async read(call: Call, projectId: string): Promise<ProjectText> {
    let project = call.project(projectId)
    const kept = this.#keptFor(projectId)
    const blocksOf = (part: Part) => {
      if (!kept.blocks.has(part.id))
        kept.blocks.set(part.id, indexOf(openPart(this.#services, project, part).doc).blocks)
      return kept.blocks.get(part.id)!
    }
    await inTurns(this.#services, this.#readAhead(project, kept, blocksOf))
    project = call.project(projectId)
    this.#services.documents.unsavedDocuments.forEach(this.#forget)
    const parts = listParts(project.doc).map((part) => ({ ...part, blocks: blocksOf(part) }))
    kept.entities ??= readBible(project.doc, project.type === 'novel' ? [] : sightingsIn(parts)).entities
    return { project, parts, entities: kept.entities }
  }

  /** Each block's folded text is cached, and so are the whole text and its scenes. */
  *#readAhead(project: OpenProject, kept: Kept, blocksOf: (part: Part) => readonly Block[]) {
    for (const part of listParts(project.doc).filter(({ id }) => !kept.blocks.has(id))) {
      const blocks = yield* readPart(this.#services, project, part)
      for (let start = FOLDED_AT_ONCE; start < blocks.length; start += FOLDED_AT_ONCE) {
        blocksHolding(blocks.slice(start - FOLDED_AT_ONCE, start), '')
        yield
      }
      blocksHolding(blocksOf(part), '')
      yield
      yield* scenesInSteps(blocksOf(part))
    }
  }

  #keptFor(projectId: string): Kept {
    const kept = this.#kept.get(projectId) ?? { blocks: new Map() }
    this.#kept.delete(projectId)
    this.#kept.set(projectId, kept)
    if (this.#kept.size > PROJECTS_KEPT) this.#kept.delete(this.#kept.keys().next().value!)
    return kept
  }

  readonly #forget = ({ projectId, documentId }: DocumentKey): void => {
    const kept = this.#kept.get(projectId)
    kept?.blocks.delete(documentId)
    delete kept?.entities
  }
}

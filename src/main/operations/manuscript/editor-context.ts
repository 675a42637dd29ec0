import type { Block } from '@core/document/block'
import { indexOf } from '@core/document/block-index'
import { sceneAt } from '@core/document/scenes'
import { listParts } from '@core/project/parts'
import type { editorContextContracts, EditorPlace } from '@core/protocol/editor-context'
import { estimateTokens, PAGE_TOKENS, takePage } from '@core/protocol/paging'
import { findProject } from '../../store/projects'
import type { Handlers } from '../call'
import { hashPart, openPart } from '../parts'
import { inTurns } from '../turns'
import { describeBlock } from './scripts'
import type { Services } from '../services'

function describeSelection(blocks: readonly Block[], selection: EditorPlace['selection'], isNovel: boolean) {
  const first = blocks.findIndex(({ id }) => id === selection?.first_block_id)
  if (!selection || first < 0) return {}
  const last = Math.max(
    first,
    blocks.findIndex(({ id }) => id === selection.last_block_id),
  )
  const shown = takePage(blocks.slice(0, last + 1), first, undefined, describeBlock, PAGE_TOKENS / 2)
  const isWhole = first + shown.length > last && estimateTokens(selection.text) <= PAGE_TOKENS / 2
  const note = `The selection is too long to give whole: it covers blocks ${first} to ${last}. Read on with ${isNovel ? 'read_novel' : 'read_script'}.`
  const scene = isNovel ? undefined : sceneAt(blocks, first)
  return {
    ...(scene && { scene: scene.number }),
    ...(isWhole ? { selected_text: selection.text } : { note }),
    blocks: shown,
  }
}

export function editorContextHandlers(services: Services): Handlers<typeof editorContextContracts> {
  const { bridge, db, host } = services
  return {
    set_editor_place({ place }) {
      bridge.place = place
      return {}
    },

    async get_editor_context(_input, call) {
      const { place } = bridge
      const row = place && host.hasWindow() ? findProject(db, place.project_id) : undefined
      if (!place || !row || !call.sees(row)) return {}
      const project = call.project(row.id)
      const about = { project_id: project.id, title: project.title, type: project.type }
      const part = listParts(project.doc).find(({ id }) => id === place.part_id)
      if (!part) return about
      await inTurns(services, hashPart(services, project, part))
      const { blocks, hash } = indexOf(openPart(services, call.project(row.id), part).doc)
      const isNovel = project.type === 'novel'
      return {
        ...about,
        ...(isNovel ? { chapter: part.number, rev: hash } : { episode_id: part.id, document_hash: hash }),
        ...describeSelection(blocks, place.selection, isNovel),
      }
    },
  }
}

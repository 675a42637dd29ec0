// Every tool, in an order in which each finds what it needs. A tour leaves the text as it found it.
import { randomUUID } from 'node:crypto'
import { LEADS } from './stage'

/** Calls a tool and measures it. `about` tells apart two uses of one tool. */
// oxlint-disable-next-line typescript/no-explicit-any -- any tool's result
type Step = (tool: string, input?: object, about?: string) => Promise<any>
export type Tour = (step: Step, project_id: string) => Promise<void>

const CHAPTER = 20
const once = () => ({ request_id: randomUUID() })

async function batch(step: Step, kind: string, proposal: object, about?: string): Promise<void> {
  const { proposal_id } = await step(`propose_${kind}_edits`, proposal, about)
  const { batch_id } = await step(`apply_${kind}_edits`, { proposal_id }, about)
  await step(`undo_${kind}_edits`, { batch_id }, about)
}

/** What scripts and novels share. The lead character is named throughout. */
async function projectTour(step: Step, project_id: string, lead: string, chapter?: number): Promise<void> {
  await step('list_projects')
  await step('get_project', { project_id })
  await step('get_editor_context')
  await step('get_story_structure', { project_id })
  await step('search_project', { project_id, query: lead })

  const { comment_id } = await step('add_comment', { project_id, chapter, text: 'Why?', ...once() })
  await step('list_comments', { project_id })
  await step('resolve_comment', { comment_id })

  const { entities } = await step('list_entities', { project_id, kind: 'character' })
  const { entity_id, rev } = entities.find(({ name }: { name: string }) => name.toUpperCase() === lead.toUpperCase())
  const { update_id } = await step('update_entity', { project_id, entity_id, base_rev: rev, fields: { age: '40' } })
  await step('undo_entity_update', { update_id })
  await batch(step, 'project', { project_id, edits: [{ op: 'set_outline', text: 'The tide turns.' }] }, 'an outline')
  const rename = { op: 'rename_character', entity_id, name: 'Zed' }
  await batch(step, 'project', { project_id, edits: [rename] }, 'rename the lead')

  await step('list_proposals', { project_id })
  const { versions } = await step('list_versions', { project_id })
  await step('compare_versions', { project_id, from_version_id: versions[0].version_id }, 'across the rename')
}

/** What costs more once a script is locked and its changes are marked. */
export const editTour: Tour = async (step, project_id) => {
  await step('get_script_report', { project_id })
  const edit = async (about: string, make: (lines: object[]) => object) => {
    const { document_hash, blocks } = await step('read_script', { project_id, scene: 100 }, 'a scene')
    await batch(step, 'script', { project_id, document_hash, edits: [make(blocks)] }, about)
  }
  await edit('a line', (lines) => ({ ...lines[1], op: 'rewrite_line', text: 'The roof holds.' }))
  await edit('move a scene', (lines) => ({ ...lines[0], op: 'move_scene' }))
  await edit('replace a word in every speech', () => ({ op: 'replace_all', find: 'nobody', replace: 'no one' }))
}

export const scriptTour: Tour = async (step, project_id) => {
  await step('read_script', { project_id, format: 'fountain' }, 'a page of Fountain')
  await step('list_scenes', { project_id })
  await editTour(step, project_id)
  await projectTour(step, project_id, LEADS.screenplay)

  await step('get_credits')
  const { quote_id } = await step('quote_generation', { project_id, kind: 'storyboard_frame', prompt: 'A kettle' })
  const { generation_id } = await step('start_generation', { quote_id, ...once() })
  await step('get_generation', { generation_id })
  await step('list_generations', { project_id })
  await step('cancel_generation', { generation_id })

  const series = await step('create_project', { title: 'Series', type: 'screenplay', series: true, ...once() })
  await step('create_episode', { project_id: series.project_id, ...once() })
}

export const novelTour: Tour = async (step, project_id) => {
  await step('read_novel', { project_id }, 'the chapters')
  const { rev } = await step('read_novel', { project_id, chapter: CHAPTER }, 'a chapter')
  await batch(step, 'novel', {
    project_id,
    chapter: CHAPTER,
    base_rev: rev,
    edits: [{ op: 'append', text: 'She left.' }],
  })
  await projectTour(step, project_id, LEADS.novel, CHAPTER)
}

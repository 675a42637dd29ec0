import { listing, unbound } from '../access-table'

export default {
  list_projects: listing(() => ({})),
  get_project: ({ script }) => ({ project_id: script }),
  read_script: ({ script }) => ({ project_id: script, format: 'fountain' }),
  list_scenes: ({ script }) => ({ project_id: script }),
  get_script_report: ({ script }) => ({ project_id: script }),
  read_novel: ({ novel }) => ({ project_id: novel, chapter: 1 }),
  get_editor_context: listing(async ({ world, script }) => {
    await world.call('set_editor_place', { place: { project_id: script, part_id: world.partKey(script).documentId } })
    return {}
  }),
  create_project: unbound(() => ({ title: 'New', type: 'novel', request_id: 'one' })),
  create_episode: ({ script }) => ({ project_id: script, request_id: 'one' }),
}

import { SECRET } from '../access-table'

const edits = ({ script }) => ({
  project_id: script,
  edits: [{ op: 'set_outline', text: `${SECRET} ${crypto.randomUUID()}` }],
})
const proposal = async (given) => given.app.call('propose_project_edits', edits(given))

async function update({ app, script: project_id }) {
  const name = `${SECRET} ${crypto.randomUUID()}`
  const added = await app.call('propose_project_edits', {
    project_id,
    edits: [{ op: 'add_entity', kind: 'prop', name }],
  })
  await app.call('apply_project_edits', added)
  const { entities } = await app.call('list_entities', { project_id, kind: 'prop' })
  return { project_id, entity_id: entities[0].entity_id, base_rev: entities[0].rev, fields: { description: name } }
}

export default {
  list_entities: ({ script }) => ({ project_id: script, kind: 'location' }),
  get_story_structure: ({ script }) => ({ project_id: script }),
  propose_project_edits: edits,
  apply_project_edits: proposal,
  undo_project_edits: async (given) => given.app.call('apply_project_edits', await proposal(given)),
  update_entity: update,
  undo_entity_update: async (given) => given.app.call('update_entity', await update(given)),
}

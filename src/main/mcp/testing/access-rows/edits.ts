async function scriptEdit({ app, script }) {
  const { document_hash } = await app.call('read_script', { project_id: script })
  return {
    project_id: script,
    document_hash,
    edits: [{ op: 'insert_blocks', position: 'end', fountain: 'She leaves.' }],
  }
}

async function novelEdit({ app, novel }) {
  const { rev } = await app.call('read_novel', { project_id: novel, chapter: 1 })
  return { project_id: novel, chapter: 1, base_rev: rev, edits: [{ op: 'append', text: 'She left.' }] }
}

function rowsFor(kind, edit) {
  const proposal = async (given) => ({
    proposal_id: (await given.app.call(`propose_${kind}_edits`, await edit(given))).proposal_id,
  })
  const batch = async (given) => ({
    batch_id: (await given.app.call(`apply_${kind}_edits`, await proposal(given))).batch_id,
  })
  return { [`propose_${kind}_edits`]: edit, [`apply_${kind}_edits`]: proposal, [`undo_${kind}_edits`]: batch }
}

export default {
  ...rowsFor('script', scriptEdit),
  ...rowsFor('novel', novelEdit),
  list_proposals: ({ script }) => ({ project_id: script }),
}

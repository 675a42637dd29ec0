import { SECRET } from '../access-table'

const comment = (project_id, request_id) => ({ project_id, text: `Why ${SECRET}?`, request_id })

export default {
  search_project: ({ script }) => ({ project_id: script, query: 'rain' }),
  list_comments: async ({ app, script }) => {
    await app.call('add_comment', comment(script, 'first'))
    return { project_id: script }
  },
  add_comment: ({ script }) => ({ ...comment(script, 'one'), anchor: { quote: 'Rain on' } }),
  resolve_comment: async ({ app, script }) => ({
    comment_id: (await app.call('add_comment', comment(script, 'first'))).comment_id,
  }),
}

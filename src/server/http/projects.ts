import { sharedId } from '@core/sync/records'
import type { Account } from '@core/sync/server-api'
import { Hono } from 'hono'
import { z } from 'zod'
import { countProjects, createProject, deleteProject, membersOf, projectStates, setHidden } from '../store/projects'
import { bodyOf, BYTES, memberOf, parse, type Services, type SignedIn } from './requests'

export function projectRoutes({ db, accounts, relay, outbox }: Services) {
  return new Hono<SignedIn>()
    .get('/account', async (context) => {
      const { user } = context.var.session
      const [plan, projects_used] = await Promise.all([accounts.planOf(user.id), countProjects(db, user.id)])
      return context.json({ user, plan, projects_used, sends_mail: outbox !== undefined } satisfies Account)
    })
    .post('/sign-out', async (context) => {
      await accounts.signOut(context.req.header('authorization')!)
      await relay.accessChanged()
      return context.json({})
    })
    .get('/projects', async (context) => {
      const only = parse(z.array(sharedId).optional(), context.req.queries('id'))
      return context.json({ projects: await projectStates(db, context.var.session.user.id, only) })
    })
    .post('/projects', async (context) => {
      const body = await bodyOf(context, z.object({ id: sharedId, hidden_from_apps: z.boolean().default(false) }))
      const userId = context.var.session.user.id
      const { project_limit } = await accounts.planOf(userId)
      await createProject(db, { id: body.id, hidden: body.hidden_from_apps }, userId, project_limit)
      relay.projectChanged(body.id)
      return context.json({})
    })
    .patch('/projects/:project', async (context) => {
      const { projectId } = await memberOf(db, context, 'owner')
      await setHidden(
        db,
        projectId,
        (await bodyOf(context, z.object({ hidden_from_apps: z.boolean() }))).hidden_from_apps,
      )
      relay.projectChanged(projectId)
      return context.json({})
    })
    .delete('/projects/:project', async (context) => {
      const { projectId, user } = await memberOf(db, context, 'owner')
      const members = await membersOf(db, [projectId])
      await deleteProject(db, projectId, user.id)
      relay.projectChanged(
        projectId,
        members.map((member) => member.id),
      )
      await relay.accessChanged()
      return context.json({})
    })
    .get('/projects/:project/documents/:document', async (context) => {
      const { projectId } = await memberOf(db, context, 'viewer')
      const room = await relay.rooms.open(projectId, parse(sharedId, context.req.param('document')))
      return new Response(room.missingFrom() as Uint8Array<ArrayBuffer>, { headers: BYTES })
    })
}

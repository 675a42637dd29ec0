import { z } from 'zod'
import { ROLES } from '../access/permissions'
import { CONNECTION_STATES, SHARING_NOTICES, SYNC_STATES } from '../sync/status'
import type { Contracts } from './contract'
import { nothing, projectId } from './fields'

const role = z.enum(ROLES)
const oneProject = z.object({ project_id: projectId })
const newProjects = z.enum(['computer', 'account'])
const user = z.object({ id: z.string(), name: z.string(), email: z.string() })
const invitation = z.object({ id: z.string(), email: z.string().nullable(), role, expires_at: z.string() })

/** `server` is an address or an invitation link. `allow_unencrypted` is the writer's yes to plain HTTP for that one. */
const atServer = z.object({ server: z.string(), allow_unencrypted: z.boolean().optional(), email: z.string().trim() })
const signedIn = z.object({ project_id: z.string().optional() })

const read = { scope: 'projects:read', effect: 'read' } as const
const write = { scope: 'projects:read', effect: 'write' } as const
const asOwner = { ...write, role: 'owner' } as const

/** The writer's account and the people of a project. No AI app can call any of these. */
export const sharingContracts = {
  /** Subject `account`. */
  get_account: {
    input: nothing,
    output: z.object({
      account: z
        .object({
          server: z.string(),
          user,
          plan: z.object({ name: z.string(), project_limit: z.number().nullable() }),
          projects_used: z.number(),
          sends_mail: z.boolean(),
          new_projects: newProjects,
          connection: z.enum(CONNECTION_STATES),
        })
        .optional(),
      /** False where there is no keyring, so that signing in lasts until the app quits. */
      stays_signed_in: z.boolean(),
    }),
    ...read,
  },
  /** With an invitation link as `server`, these two also join its project, and name it. */
  sign_in: { input: atServer.extend({ password: z.string() }), output: signedIn, ...write },
  sign_up: {
    input: atServer.extend({ name: z.string(), password: z.string(), code: z.string().optional() }),
    output: signedIn,
    ...write,
  },
  request_password_code: { input: atServer, output: nothing, ...write },
  /** Sets a new password, and signs in with it. */
  reset_password: { input: atServer.extend({ code: z.string(), password: z.string() }), output: signedIn, ...write },
  /** Shared projects stay on this computer, and go on syncing at the next sign-in. */
  sign_out: { input: nothing, output: nothing, ...write },
  set_new_projects: { input: z.object({ to: newProjects }), output: nothing, ...write },
  /** `link` is an invitation's link or its code. */
  join_project: { input: z.object({ link: z.string() }), output: signedIn, ...write },

  /** Subject `sync`. */
  get_sync_status: {
    input: oneProject,
    output: z.object({ state: z.enum(SYNC_STATES), role, notice: z.enum(SHARING_NOTICES).optional() }),
    ...read,
  },
  dismiss_sharing_notice: { input: oneProject, output: nothing, ...write },
  /** Subject `members`. Known offline too, and empty for a project that is not shared. */
  list_people: {
    input: oneProject,
    output: z.object({ people: z.array(user.extend({ role, is_you: z.boolean() })) }),
    ...read,
  },
  share_project: { input: oneProject, output: nothing, ...asOwner },
  /** Deletes it from the server. Everyone keeps the copy on their computer. */
  unshare_project: { input: oneProject, output: nothing, ...asOwner },
  leave_project: { input: oneProject, output: nothing, ...write },
  /** Null removes them. */
  set_role: { input: oneProject.extend({ user_id: z.string(), role: role.nullable() }), output: nothing, ...asOwner },
  /** Subject `members`. */
  list_invitations: {
    input: oneProject,
    output: z.object({ invitations: z.array(invitation) }),
    ...read,
    role: 'owner',
  },
  invite: {
    input: oneProject.extend({ role, email: z.string().trim().optional() }),
    output: z.object({ link: z.string(), mailed: z.boolean() }),
    ...asOwner,
  },
  revoke_invitation: { input: oneProject.extend({ invitation_id: z.string() }), output: nothing, ...asOwner },
} satisfies Contracts

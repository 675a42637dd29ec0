import { z } from 'zod'
import { PROJECT_TYPES } from '../project/project-info'
import { grant } from './apps'
import type { Contracts } from './contract'
import { editorContextContracts } from './editor-context'
import { episodeId, nothing, projectId } from './fields'
import { pageInput, pageOutput } from './paging'

const bridgeStatus = z.object({
  http: z.object({
    /** `busy`: another program has the port. `failed`: the port is not one that can be used. */
    state: z.enum(['on', 'off', 'busy', 'failed']),
    port: z.int(),
    url: z.string(),
  }),
  /** How to launch the stdio sidecar, but for its token. */
  sidecar: z.object({ command: z.string(), args: z.array(z.string()), env: z.record(z.string(), z.string()) }),
  /** The apps that have a session open, or called within the last minute. */
  live_app_ids: z.array(z.string()),
})
export type BridgeStatus = z.output<typeof bridgeStatus>

const consentRequest = z.object({
  consent_id: z.string(),
  /** What the app calls itself. Nothing vouches for it. */
  name: z.string(),
  /** The browser that asked shows the same one. */
  code: z.string(),
  /** Where the answer is sent. */
  destination: z.string(),
})
export type ConsentRequest = z.output<typeof consentRequest>

export const bridgeContracts = {
  ...editorContextContracts,
  /** Subject `apps`. */
  get_bridge_status: { input: nothing, output: bridgeStatus, scope: 'projects:read', effect: 'read', cli: true },
  /** The apps that are asking to connect through OAuth, oldest first. Subject `apps`. */
  list_consent_requests: {
    input: nothing,
    output: z.object({ requests: z.array(consentRequest) }),
    scope: 'projects:read',
    effect: 'read',
  },
  /** Without a grant, the answer is no. */
  answer_consent_request: {
    input: z.object({ consent_id: z.string(), grant: grant.partial().optional() }),
    output: nothing,
    scope: 'scripts:write',
    effect: 'write',
  },
  /** Projects with their episodes or chapters, without loading any of those. */
  list_contents: {
    input: z.object({ project_id: projectId.optional(), ...pageInput }),
    output: z.object({
      projects: z.array(
        z.object({
          project_id: z.string(),
          title: z.string(),
          type: z.enum(PROJECT_TYPES),
          series: z.boolean(),
          parts: z.array(z.object({ id: z.string(), number: z.int(), title: z.string() })),
        }),
      ),
      ...pageOutput,
    }),
    scope: 'projects:read',
    effect: 'read',
    resource: true,
  },
  /** A whole episode as Fountain, or a whole chapter as plain text. */
  read_whole_text: {
    input: z.object({ project_id: projectId, episode_id: episodeId, chapter: z.int().optional() }),
    output: z.object({ text: z.string() }),
    scope: 'projects:read',
    effect: 'read',
    resource: true,
  },
} satisfies Contracts

import { z } from 'zod'
import { ROLES } from '../access/permissions'
import { PROJECT_TYPES } from '../project/project-info'
import type { Contracts } from './contract'
import { projectId, requestId, title } from './fields'
import { pageInput, pageOutput } from './paging'

const projectFacts = {
  project_id: z.string(),
  title: z.string(),
  description: z.string(),
  type: z.enum(PROJECT_TYPES),
  series: z.boolean(),
  role: z.enum(ROLES),
  updated_at: z.string(),
  app_url: z.string(),
}
export const projectSummary = z.object(projectFacts)

export const projectContracts = {
  list_projects: {
    input: z.object({
      query: z.string().optional().describe('Words in the title or description'),
      type: z.enum(PROJECT_TYPES).optional(),
      ...pageInput,
    }),
    output: z.object({ projects: z.array(projectSummary), ...pageOutput }),
    scope: 'projects:read',
    effect: 'read',
    tool: {
      title: 'List projects',
      description:
        'Start here. Lists the screenplays and novels that you may use, last edited first. app_url is a link that opens one in Scenaloom for the writer.',
    },
  },
  get_project: {
    input: z.object({ project_id: projectId, ...pageInput }),
    output: z.object({
      ...projectFacts,
      episodes: z.array(
        z.object({
          episode_id: z.string(),
          number: z.int(),
          title: z.string(),
          scene_count: z.int(),
          character_count: z.int(),
        }),
      ),
      chapter_count: z.int().optional(),
      counts: z.object({ characters: z.int(), locations: z.int(), props: z.int(), open_comments: z.int() }),
      ...pageOutput,
    }),
    scope: 'projects:read',
    effect: 'read',
    tool: {
      title: 'Get a project',
      description:
        'A project’s details, its episodes (a film has one) with their numbers of scenes and speaking characters, and counts for the whole story. A novel has chapters instead: see read_novel.',
    },
  },
  create_project: {
    input: z.object({
      title,
      type: z.enum(['screenplay', 'novel']),
      series: z.boolean().optional().describe('A screenplay with several episodes'),
      description: z.string().max(2000).optional(),
      request_id: requestId,
    }),
    output: z.object({ project_id: z.string(), app_url: z.string() }),
    scope: 'scripts:write',
    effect: 'write',
    tool: {
      title: 'Create a project',
      description:
        'Makes an empty project with one episode or chapter. To write in it, read it (read_script or read_novel), then propose edits. Give the writer its app_url.',
      idempotent: true,
    },
  },
  create_episode: {
    input: z.object({ project_id: projectId, title: z.string().trim().max(300).optional(), request_id: requestId }),
    output: z.object({ episode_id: z.string(), number: z.int() }),
    scope: 'scripts:write',
    effect: 'write',
    tool: {
      title: 'Create an episode',
      description: 'Adds an empty episode at the end of a series. A film has only its one episode.',
      idempotent: true,
    },
  },
} satisfies Contracts

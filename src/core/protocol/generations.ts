import { z } from 'zod'
import { ASPECT_RATIOS, GENERATION_KINDS, GENERATION_STATUSES, MAX_PROMPT_LENGTH } from '../generation/kinds'
import type { Phrase } from '../i18n/message'
import type { Contracts } from './contract'
import { episodeId, nothing, projectId, requestId } from './fields'
import { pageInput, pageOutput } from './paging'
import { imageOutput } from './tool-images'

const kind = z.enum(GENERATION_KINDS)
const status = z.enum(GENERATION_STATUSES)
const oneGeneration = z.object({ generation_id: z.string() })

const generationOptions = z.strictObject({
  aspect_ratio: z.enum(ASPECT_RATIOS).optional(),
  duration: z.int().optional().describe('Seconds of video'),
  sound: z.boolean().optional(),
  from_image: z.string().optional().describe('generation_id of a picture: a video’s first frame, or a face to keep'),
  voices: z.record(z.string(), z.string()).optional().describe('Character name or NARRATOR to voice'),
  language: z.string().max(35).optional().describe('Default: the project’s'),
  narration: z.boolean().optional().describe('false reads only the dialogue'),
})
export type GenerationOptions = z.output<typeof generationOptions>

/** What to make. In the window, `options.from_image` may also be the hash of any picture in the project. */
const generationRequest = z.object({
  project_id: projectId,
  kind,
  entity_id: z.string().optional().describe('For a portrait, location or prop'),
  episode_id: episodeId,
  node_id: z.string().optional().describe('A scene’s heading or one of its lines'),
  shot_id: z.string().max(100).optional().describe('A storyboard shot'),
  prompt: z.string().trim().max(MAX_PROMPT_LENGTH).optional().describe('Default: drafted from the bible and script'),
  model: z.string().optional(),
  options: generationOptions.optional(),
})
export type GenerationRequest = z.output<typeof generationRequest>

const generationSummary = oneGeneration.extend({
  project_id: z.string(),
  kind,
  /** The entry's name or the scene's heading. */
  subject: z.string(),
  status,
  /** Percent. */
  progress: z.int(),
  credits: z.int(),
  /** The credits that came back. */
  refunded: z.int(),
  /** It failed without our learning whether the provider took it. The writer settles it. */
  outcome_unknown: z.boolean().optional(),
  error: z.string().optional(),
  created_at: z.string(),
})
const linked = generationSummary.extend({ result_url: z.string().optional() })

/** One block of a table read. `speaker` is empty for the narrator. Times are seconds into the sound. */
export interface SpokenLine {
  block_id: string
  speaker: string
  text: string
  start: number
  end: number
}

const galleryItem = generationSummary.extend({
  /** With the prompt, model and options that were used. To retry, quote it again. */
  request: generationRequest,
  /** The app that started it. Absent for the writer. */
  app: z.string().optional(),
  /** Asked to stop, and the provider has yet to confirm. */
  cancelling: z.boolean(),
  problem: z.custom<Phrase>().optional(),
  asset: z.object({ hash: z.string(), media_type: z.string() }).optional(),
  lines: z.custom<SpokenLine[]>().optional(),
})
export type GalleryItem = z.output<typeof galleryItem>

/** Subject `generations`, with the project. */
export const generationContracts = {
  quote_generation: {
    input: generationRequest,
    output: z.object({
      quote_id: z.string(),
      credits: z.int(),
      /** Below zero when the balance is too low. */
      balance_after: z.int(),
      expires_at: z.string(),
      subject: z.string(),
      provider: z.string(),
      model: z.string(),
      /** What goes to the provider. A table read sends the script's own lines. */
      prompt: z.string().optional(),
      options: generationOptions,
    }),
    scope: 'ai:use',
    effect: 'write',
    tool: {
      title: 'Quote a generation',
      description:
        'Prices a picture, video shot or table read. Spends nothing. get_credits lists models and options. Frames and shots need node_id; a table read without it covers the episode. Tell the writer the price, then call start_generation. A quote lasts 5 minutes and one use.',
      openWorld: true,
    },
  },
  /** From the window it asks in the native dialog, unless `confirm` says that the writer has agreed. */
  start_generation: {
    input: z.object({
      quote_id: z.string(),
      request_id: requestId,
      confirm: z.boolean().optional().describe('true only once the writer has agreed to this price'),
    }),
    output: oneGeneration.extend({ status, credits: z.int(), balance: z.int() }),
    scope: 'ai:use',
    effect: 'generation',
    tool: {
      title: 'Start a generation',
      description:
        'Spends a quote’s credits. Scenaloom asks the writer first, here or in its own window. On mcp.awaitingConfirmation, call again with the same request_id. Then follow it with get_generation.',
      idempotent: true,
      openWorld: true,
    },
  },
  cancel_generation: {
    input: oneGeneration,
    output: z.object({ status, refunded: z.int(), note: z.string().optional() }),
    scope: 'ai:use',
    effect: 'write',
    tool: {
      title: 'Cancel a generation',
      description:
        'Asks the provider to stop a generation. Its credits come back once the provider confirms. If it cannot be stopped, note says so: tell the writer.',
      idempotent: true,
      openWorld: true,
    },
  },
  list_generations: {
    input: z.object({ project_id: projectId.optional(), status: status.optional(), ...pageInput }),
    output: z.object({ generations: z.array(linked), ...pageOutput }),
    scope: 'projects:read',
    effect: 'read',
    tool: {
      title: 'List generations',
      description:
        'Lists pictures, video shots and table reads, newest first, whether an app or the writer started them.',
    },
  },
  get_generation: {
    input: oneGeneration,
    output: linked.extend({ media_type: z.string().optional(), ...imageOutput }),
    scope: 'projects:read',
    effect: 'read',
    tool: {
      title: 'Get a generation',
      description:
        'Gives a generation’s status and progress in percent. Poll 10 to 30 seconds apart: a video takes minutes. Once Completed, the result is in the project, result_url opens it on this computer for an hour, and a picture comes with a preview.',
    },
  },
  /** A project's generations for the window, newest first. */
  list_gallery: {
    input: z.object({ project_id: projectId, kind: kind.optional(), entity_id: z.string().optional() }),
    output: z.object({ generations: z.array(galleryItem) }),
    scope: 'projects:read',
    effect: 'read',
  },
  /** Takes a finished one out of the lists. Its ledger entries stay, and so does a picture that is in use. */
  dismiss_generation: { input: oneGeneration, output: nothing, scope: 'ai:use', effect: 'write' },
  /** For an unknown outcome: the writer says whether the provider billed it. If not, its credits come back. */
  settle_generation: {
    input: oneGeneration.extend({ billed: z.boolean() }),
    output: nothing,
    scope: 'ai:use',
    effect: 'write',
  },
} satisfies Contracts

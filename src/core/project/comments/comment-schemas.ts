// Apart from the rules, which the window needs too, so that it need not load zod.
import { z } from 'zod'
import { COMMENT_SURFACES, CONTEXT_LENGTH, MAX_COMMENT_LENGTH, MAX_QUOTE_LENGTH } from './comment-events'

const id = z.string().min(1).max(64)

export const commentAnchor = z.object({
  /** A block on the script, or on the board a scene's heading, a beat or a chapter. */
  blockId: id,
  /** Two Yjs relative positions (`Y.encodeRelativePosition`) in base64. Without them it is on the whole block. */
  range: z.object({ from: z.base64().max(200), to: z.base64().max(200) }).optional(),
  /** The words as they stood, to show when they are gone and to find them again after a move. */
  quote: z.string().max(MAX_QUOTE_LENGTH),
  /** What stood around them, and whether they also stood elsewhere. These tell them from their twins. */
  before: z.string().max(CONTEXT_LENGTH).optional(),
  after: z.string().max(CONTEXT_LENGTH).optional(),
  repeated: z.boolean().optional(),
})

const words = {
  text: z.string().min(1).max(MAX_COMMENT_LENGTH),
  /** The user ids of the people whom the text names. */
  mentions: z.array(id).max(100),
  /** Who wrote it, where someone else put it on the server: with a project file's copy, say. */
  writtenBy: z.string().max(200).optional(),
}

/** The name of the AI app that did it on the writer's behalf. */
const app = z.string().max(200).optional()

/** What was done. The id of an `add` is the id of its thread; the id of an `add` or a `reply` is that of its comment. */
export const commentAction = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('add'),
    surface: z.enum(COMMENT_SURFACES),
    /** The episode or chapter. */
    partId: id.optional(),
    anchor: commentAnchor.optional(),
    ...words,
    app,
  }),
  z.object({ type: z.literal('reply'), threadId: id, ...words, app }),
  z.object({ type: z.literal('edit'), commentId: id, ...words, app }),
  z.object({ type: z.literal('resolve'), threadId: id, resolved: z.boolean(), app }),
])

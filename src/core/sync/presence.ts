import { z } from 'zod'

const id = z.string().max(64)
const position = z.array(z.int().min(0).max(255)).max(200)

/** A project's own document carries the place; an episode's or a chapter's, the cursor. */
const whereabouts = z.object({
  partId: id.optional(),
  blockId: id.optional(),
  /** The bytes of two Yjs relative positions. */
  cursor: z.object({ anchor: position, head: position }).optional(),
})
export type Whereabouts = z.infer<typeof whereabouts>

/** An awareness state. The server writes its `user`. */
export const presence = whereabouts.extend({ user: z.object({ id, name: z.string().max(100) }) })

/** Someone on another computer. `client` tells two of one person's apart. */
export type Present = z.infer<typeof presence> & { client: number }

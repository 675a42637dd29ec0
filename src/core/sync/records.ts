import { z } from 'zod'
import { LEAST_ROLE, type Role } from '../access/permissions'
import { commentAction } from '../project/comments/comment-schemas'
import { VERSION_REASONS } from '../project/version'

export const sharedId = z.string().regex(/^[\w-]{1,64}$/)
/** The SHA-256 of an asset's bytes, in hex. */
export const assetHash = z.string().regex(/^[0-9a-f]{64}$/)

const entry = { id: sharedId, created_at: z.iso.datetime() }

/** Whatever a project shares besides its documents is a record in its feed. Only thinning changes one, by emptying it. */
export const newRecord = z.discriminatedUnion('type', [
  z.object({ ...entry, type: z.literal('comment'), body: commentAction }),
  z.object({
    ...entry,
    type: z.literal('version'),
    body: z.object({
      documentId: sharedId,
      name: z.string().max(1000),
      reason: z.enum(VERSION_REASONS),
      /** The AI app whose edit it came before, or empty. */
      app: z.string().max(200),
      asset: assetHash,
    }),
  }),
  z.object({
    ...entry,
    type: z.literal('asset'),
    body: z.object({ asset: assetHash, mediaType: z.string().max(200) }),
  }),
])
export type NewRecord = z.infer<typeof newRecord>

/** A record as the server keeps it: numbered within its project, with the author that the server saw. */
export type FeedRecord = NewRecord & { seq: number; author: { id: string; name: string } }

export const RECORD_ROLE: Record<NewRecord['type'], Role> = {
  comment: LEAST_ROLE['comments:write'],
  version: LEAST_ROLE['scripts:write'],
  asset: LEAST_ROLE['scripts:write'],
}

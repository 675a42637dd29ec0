import { z } from 'zod'
import { commentAction } from '@core/project/comments/comment-schemas'
import { VERSION_REASONS } from '@core/project/version'
import { assetHash, sharedId } from '@core/sync/records'

export const PROJECT_FILE = '.scenaloom'
export const FORMAT = 'scenaloom-project'
/** Raised whenever an older Scenaloom would misread the file or lose a part of it. */
export const FORMAT_VERSION = 1

export const MANIFEST = 'manifest.json'
export const documentEntry = (id: string) => `documents/${id}.yjs`
export const versionEntry = (id: string) => `versions/${id}.json.deflate`
export const assetEntry = (hash: string) => `assets/${hash}`

export const LIMITS = {
  entries: 200_000,
  /** The manifest, one document or one version, unpacked. */
  entryMegabytes: 64,
  /** All that a file unpacks to is at most this, and so many times its own size. */
  baseMegabytes: 256,
  expansion: 50,
}

export const formatStamp = z.object({ format: z.literal(FORMAT), version: z.int().min(1) })

const time = z.iso.datetime()

export const manifest = formatStamp.extend({
  /** The id of the project's own document. An import gives it a new one. */
  project_id: sharedId,
  hidden_from_apps: z.boolean(),
  documents: z.array(sharedId),
  versions: z.array(
    z.object({
      id: sharedId,
      document_id: sharedId,
      name: z.string(),
      author: z.string(),
      reason: z.enum(VERSION_REASONS),
      created_at: time,
    }),
  ),
  comments: z.array(
    z.object({
      id: z.string(),
      author: z.object({ id: z.string().nullable(), name: z.string() }),
      created_at: time,
      action: commentAction,
    }),
  ),
  assets: z.array(z.object({ hash: assetHash, media_type: z.string().max(200) })),
})
export type Manifest = z.infer<typeof manifest>

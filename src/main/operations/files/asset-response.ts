import { openAsBlob } from 'node:fs'
import { parse as parseRange } from 'range-parser'
import { assetPath, findAsset } from '../../store/assets'
import type { Database } from '../../store/database'

/** A collaborator names an asset's type, so nothing that could run is served as what it says it is. */
const MEDIA_TYPE = /^(?:image|audio|video)\/[\w.+-]+$/

/** An asset as the answer to a GET, streamed from its file. `range` is the request's Range header. */
export async function assetResponse(
  db: Database,
  projectId: string,
  hash: string,
  range?: string | null,
): Promise<Response> {
  const asset = findAsset(db, projectId, hash)
  if (!asset) return new Response(null, { status: 404 })
  const file = await openAsBlob(assetPath(db, hash))
  const headers = new Headers({
    'Content-Type': MEDIA_TYPE.test(asset.mediaType) ? asset.mediaType : 'application/octet-stream',
    'Content-Security-Policy': "default-src 'none'; sandbox",
    'X-Content-Type-Options': 'nosniff',
    'Accept-Ranges': 'bytes',
  })
  const asked = range ? parseRange(file.size, range) : undefined
  if (asked?.type === 'bytes' && asked.ranges.length === 0)
    return new Response(null, { status: 416, headers: { 'Content-Range': `bytes */${file.size}` } })
  const part = asked?.type === 'bytes' ? asked.ranges[0] : undefined
  const body = part ? file.slice(part.start, part.end + 1) : file
  headers.set('Content-Length', String(body.size))
  if (part) headers.set('Content-Range', `bytes ${part.start}-${part.end}/${file.size}`)
  return new Response(body, { status: part ? 206 : 200, headers })
}

import { readFile } from 'node:fs/promises'
import { extname, join, sep } from 'node:path'
import { Readable } from 'node:stream'
import { app, protocol, session, type ProtocolRequest, type ProtocolResponse } from 'electron'
import { ASSET_PATH } from '@core/project/asset-url'
import type { Runtime } from '../runtime'
import { documentResponse } from './document-window'

const SCHEME = 'scenaloom-app'
/** Chromium's net::ERR_FAILED. */
const FAILED = -2
const ROOT = join(import.meta.dirname, '../renderer')
const DEV_SERVER = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL

/** Where the window's one page comes from. */
export const PAGE_URL = `${DEV_SERVER ?? `${SCHEME}://window`}/`

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  // Pasted text says what is bold in style attributes, which a parser can only read if they are allowed.
  "style-src 'self' 'unsafe-inline'",
  "font-src 'self'",
  "img-src 'self' data: blob:",
  "media-src 'self' blob:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ')

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
}

/** Whether the window may load this address: its own files, and in development the reload socket. */
export function isOwnUrl(url: string): boolean {
  return url.replace(/^ws:/, 'http:').startsWith(PAGE_URL)
}

/** Must run before the app is ready. */
export function registerPageScheme(): void {
  protocol.registerSchemesAsPrivileged([
    {
      scheme: SCHEME,
      privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true, stream: true },
    },
  ])
}

/** Serves the built renderer and projects' assets from a scheme of its own: a `file:` page could read every file of the writer's. */
export function servePages(started: Promise<Runtime>): void {
  async function respond({ url, headers }: ProtocolRequest): Promise<ProtocolResponse | undefined> {
    const { host, pathname } = new URL(url)
    if (host !== 'window') return fromResponse(documentResponse(url))
    const [, projectId, hash] = ASSET_PATH.exec(pathname) ?? []
    if (projectId && hash) {
      const [{ db }, { assetResponse }] = await Promise.all([started, import('../operations/files/asset-response')])
      const asset = await assetResponse(db, projectId, hash, new Headers(headers).get('Range'))
      // No fault: a co-writer's picture can be on its way, and the window asks again when it comes.
      return asset.status === 404 ? { statusCode: 204, headers: { 'Cache-Control': 'no-store' } } : fromResponse(asset)
    }
    const file = join(ROOT, pathname === '/' ? 'index.html' : decodeURIComponent(pathname))
    const body = file.startsWith(ROOT + sep) && (await readFile(file).catch(() => undefined))
    if (!body) return undefined
    return {
      data: Readable.from(body),
      headers: {
        'Content-Type': CONTENT_TYPES[extname(file)] ?? 'application/octet-stream',
        'Content-Security-Policy': CONTENT_SECURITY_POLICY,
      },
    }
  }

  // Its successor, `protocol.handle`, loads Node's fetch, and the page would wait for that at each launch.
  session.defaultSession.protocol.registerStreamProtocol(SCHEME, (request, answer) => {
    respond(request).then(
      (response = { statusCode: 404 }) => answer({ ...response, data: response.data ?? Readable.from([]) }),
      () => answer({ error: FAILED }),
    )
  })
}

function fromResponse(response: Response | undefined): ProtocolResponse | undefined {
  if (!response) return undefined
  const { status, headers, body } = response
  return { statusCode: status, headers: Object.fromEntries(headers), data: body ? Readable.fromWeb(body) : undefined }
}

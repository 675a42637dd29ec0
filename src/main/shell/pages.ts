import { readFile } from 'node:fs/promises'
import { extname, join, sep } from 'node:path'
import { app, protocol, session } from 'electron'
import { ASSET_PATH } from '@core/project/asset-url'
import { assetResponse } from '../operations/files/asset-response'
import type { Runtime } from '../runtime'
import { documentResponse } from './document-window'

const SCHEME = 'scenaloom-app'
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
export function servePages({ db }: Runtime): void {
  session.defaultSession.protocol.handle(SCHEME, async ({ url, headers }) => {
    const { host, pathname } = new URL(url)
    if (host !== 'window') return documentResponse(url) ?? new Response(null, { status: 404 })
    const [, projectId, hash] = ASSET_PATH.exec(pathname) ?? []
    if (projectId && hash) {
      const asset = await assetResponse(db, projectId, hash, headers.get('Range'))
      // No fault: a co-writer's picture can be on its way, and the window asks again when it comes.
      return asset.status === 404
        ? new Response(null, { status: 204, headers: { 'Cache-Control': 'no-store' } })
        : asset
    }
    const file = join(ROOT, pathname === '/' ? 'index.html' : decodeURIComponent(pathname))
    const body = file.startsWith(ROOT + sep) && (await readFile(file).catch(() => undefined))
    if (!body) return new Response(null, { status: 404 })
    return new Response(body, {
      headers: {
        'Content-Type': CONTENT_TYPES[extname(file)] ?? 'application/octet-stream',
        'Content-Security-Policy': CONTENT_SECURITY_POLICY,
      },
    })
  })
}

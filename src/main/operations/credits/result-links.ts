import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto'
import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { pipeline } from 'node:stream/promises'
import { findApp } from '../../store/apps'
import { findGeneration, type GenerationRow } from '../../store/generations'
import { findProject } from '../../store/projects'
import { assetResponse } from '../files/asset-response'
import { mayRead, seesProject } from '../authorise'
import { hasLapsed } from '../expiry'
import type { Services } from '../services'

const LINK_MS = 60 * 60_000
const PATH = /^\/([\w-]{22})\/(([\w-]*)\.([\w-]+)\.(\d+))\.\w+$/
const EXTENSIONS: Record<string, string> = { mpeg: 'mp3', quicktime: 'mov', 'x-m4v': 'm4v' }

/**
 * Links that open a result with no token. They have a loopback port of their own, opened with the first link, so they
 * work while MCP over HTTP is off. One ends after an hour, with this run, or when its app loses the project.
 * It does not open while its app is paused.
 */
export class ResultLinks {
  readonly #services: Services
  readonly #key = randomBytes(32)
  #origin: Promise<string> | undefined

  constructor(services: Services) {
    this.#services = services
  }

  /** Gives the function that makes this app's links. */
  async forApp(appId = ''): Promise<(row: GenerationRow) => string | undefined> {
    const origin = await (this.#origin ??= this.#listen())
    const expiry = this.#services.now() + LINK_MS
    return ({ id, media_type }) => {
      const subtype = media_type?.split('/')[1]
      const claim = `${appId}.${id}.${expiry}`
      return subtype && `${origin}/${this.#sign(claim)}/${claim}.${EXTENSIONS[subtype] ?? subtype}`
    }
  }

  #sign(claim: string): string {
    return createHmac('sha256', this.#key).update(claim).digest('base64url').slice(0, 22)
  }

  async #listen(): Promise<string> {
    const server = createServer(
      (request, response) => void this.#serve(request, response).catch(() => response.destroy()),
    )
    this.#services.lifetime.onClose(() => server.close().closeAllConnections())
    await once(server.listen(0, '127.0.0.1').unref(), 'listening')
    return `http://127.0.0.1:${(server.address() as AddressInfo).port}`
  }

  #resultAt(path: string): GenerationRow | undefined {
    const { db, now } = this.#services
    const [, signature, claim = '', appId, id = '', expiry] = PATH.exec(path) ?? []
    if (
      !signature ||
      !timingSafeEqual(Buffer.from(signature), Buffer.from(this.#sign(claim))) ||
      hasLapsed(Number(expiry) - LINK_MS, LINK_MS, now())
    )
      return undefined
    const row = findGeneration(db, id)
    if (!row || row.dismissed) return undefined
    if (!appId) return row
    const app = findApp(db, appId)
    return mayRead(app) && seesProject(app, findProject(db, row.project_id)!) ? row : undefined
  }

  async #serve({ url = '', method, headers }: IncomingMessage, response: ServerResponse): Promise<void> {
    const row = method === 'GET' || method === 'HEAD' ? this.#resultAt(url.split('?')[0]!) : undefined
    if (!row)
      return void response
        .writeHead(404, { 'Content-Type': 'text/plain' })
        .end('This link has expired. get_generation gives a new one.')
    const asset = await assetResponse(this.#services.db, row.project_id, row.asset_hash!, headers.range)
    // A browser shows a sound or a video in a page of its own, which has to load it.
    asset.headers.set('Content-Security-Policy', "default-src 'none'; media-src 'self'; style-src 'unsafe-inline'")
    response.writeHead(asset.status, { ...Object.fromEntries(asset.headers), 'Cache-Control': 'no-store' })
    await pipeline(asset.body ?? [], response)
  }
}

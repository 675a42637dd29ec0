import { existsSync } from 'node:fs'
import { mkdir, readFile, rm, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { mediumOf } from '@core/generation/kinds'
import type { SpokenLine } from '@core/protocol/generations'
import { MAX_ASSET_BYTES } from '@core/sync/server-api'
import { assetPath, findAsset, saveAsset } from '../store/assets'
import type { JobState } from '../store/generations'
import { writeWholeFile } from '../whole-file'
import { fillSlots, type Input } from './models'
import type { Order } from './order'
import { Trouble } from './provider'
import type { GenerationServices } from './services'

const MEDIA_TYPES = {
  image: ['image/png', 'image/jpeg', 'image/webp'],
  video: ['video/mp4', 'video/webm', 'video/quicktime', 'video/x-m4v'],
  speech: ['audio/wav', 'audio/mpeg'],
}

/** A job's files: what it sends, what comes back for each request, and the asset that they make. */
export class Results {
  readonly #services: GenerationServices
  readonly #order: Order
  readonly #folder: string

  constructor(services: GenerationServices, id: string, order: Order) {
    this.#services = services
    this.#order = order
    this.#folder = join(workFolder(services), id)
  }

  /** With the picture that it starts from inside it. */
  async input(step: number): Promise<Input> {
    const { db } = this.#services
    const { request, inputs } = this.#order
    const hash = request.options?.from_image
    if (!hash) return inputs[step]!
    const bytes = await readFile(assetPath(db, hash)).catch(() => undefined)
    const asset = findAsset(db, request.project_id, hash)
    if (!bytes || !asset) throw new Trouble('free', 'pictureGone')
    return fillSlots(inputs[step]!, { image: `data:${asset.mediaType};base64,${bytes.toString('base64')}` })
  }

  has(step: number): boolean {
    return existsSync(this.#path(step))
  }

  async keep(step: number, bytes: Uint8Array): Promise<void> {
    await this.#typeOf(bytes)
    await mkdir(this.#folder, { recursive: true })
    await writeWholeFile(this.#path(step), bytes)
  }

  /** Puts the result in the project. */
  async deliver(): Promise<Pick<JobState, 'asset_hash' | 'media_type' | 'lines_json'>> {
    const { bytes, lines } = this.#order.speeches
      ? await this.#tableRead()
      : { bytes: await readFile(this.#path(0)), lines: undefined }
    const media_type = await this.#typeOf(bytes)
    const asset_hash = await saveAsset(this.#services.db, this.#order.request.project_id, bytes, media_type)
    return { asset_hash, media_type, lines_json: lines ? JSON.stringify(lines) : null }
  }

  discard(): Promise<void> {
    return rm(this.#folder, { recursive: true, force: true })
  }

  async #tableRead(): Promise<{ bytes: Uint8Array; lines: SpokenLine[] }> {
    const { runTask, lifetime } = this.#services
    const speeches = this.#order.speeches!
    const files = { paths: speeches.map((_, step) => this.#path(step)), to: join(this.#folder, 'joined') }
    const clips = await runTask('joinSpeech', files, { signal: lifetime.signal })
    if (!clips) throw new Trouble('maybe billed', 'badResult')
    if ((await stat(files.to)).size > MAX_ASSET_BYTES) throw new Trouble('maybe billed', 'tooLarge')
    const lines: SpokenLine[] = []
    for (const [step, speech] of speeches.entries()) {
      const [last, times] = [lines.at(-1), clips[step]!]
      if (last?.block_id === speech.block_id) Object.assign(last, { text: last.text + speech.text, end: times.end })
      else lines.push({ ...speech, ...times })
    }
    return { bytes: await readFile(files.to), lines }
  }

  /** By what it is, whatever the provider calls it. */
  async #typeOf(bytes: Uint8Array): Promise<string> {
    const { fileTypeFromBuffer } = await import('file-type')
    const type = await fileTypeFromBuffer(bytes).catch(() => undefined)
    if (type && MEDIA_TYPES[mediumOf(this.#order.request.kind)].includes(type.mime)) return type.mime
    throw new Trouble('maybe billed', 'badResult')
  }

  #path(step: number): string {
    return join(this.#folder, String(step))
  }
}

export function workFolder({ dataDir }: GenerationServices): string {
  return join(dataDir, 'generating')
}

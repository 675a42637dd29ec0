import { createHash } from 'node:crypto'
import { createWriteStream } from 'node:fs'
import { buffer } from 'node:stream/consumers'
import { pipeline } from 'node:stream/promises'
import { crc32, inflateRawSync } from 'node:zlib'
import yauzl, { type Entry, type ZipFile } from 'yauzl'
import { MEGABYTE } from '@formats/plumbing/limits'
import { LIMITS } from './format'
import { projectFileRefusal } from './refusal'

/** A project file's entries, read from the disk one at a time. A name in it never becomes a path. */
export class Entries {
  readonly #zip: ZipFile
  readonly #byName = new Map<string, Entry>()
  /** How many more bytes may be unpacked. */
  #room: number

  private constructor(zip: ZipFile) {
    this.#zip = zip
    this.#room = LIMITS.baseMegabytes * MEGABYTE + LIMITS.expansion * zip.fileSize
  }

  static async read<Result>(source: string | Uint8Array, work: (entries: Entries) => Promise<Result>): Promise<Result> {
    const options = { lazyEntries: true, autoClose: false }
    const zip = await (typeof source === 'string'
      ? yauzl.openPromise(source, options)
      : yauzl.fromBufferPromise(Buffer.from(source), options))
    try {
      if (zip.entryCount > LIMITS.entries) throw projectFileRefusal('expands')
      const entries = new Entries(zip)
      for await (const entry of zip.eachEntry()) entries.#byName.set(entry.fileName, entry)
      return await work(entries)
    } finally {
      zip.close()
    }
  }

  async bytes(name: string): Promise<Buffer> {
    const entry = this.#take(name, LIMITS.entryMegabytes * MEGABYTE)
    const content = await buffer(await this.#zip.openReadStreamPromise(entry))
    if (crc32(content) !== entry.crc32) throw projectFileRefusal('damaged')
    return content
  }

  /** For an entry that is itself deflated. */
  inflate(content: Uint8Array): Buffer {
    try {
      const inflated = inflateRawSync(content, { maxOutputLength: LIMITS.entryMegabytes * MEGABYTE })
      if ((this.#room -= inflated.length) >= 0) return inflated
    } catch (error) {
      if (!(error instanceof RangeError)) throw error
    }
    throw projectFileRefusal('expands')
  }

  /** Streams an entry to a file, and refuses it unless it has this SHA-256. */
  async save(name: string, path: string, sha256: string): Promise<void> {
    const hash = createHash('sha256')
    const stream = await this.#zip.openReadStreamPromise(this.#take(name, Infinity))
    async function* hashed(chunks: AsyncIterable<Buffer>) {
      for await (const chunk of chunks) {
        hash.update(chunk)
        yield chunk
      }
    }
    await pipeline(stream, hashed, createWriteStream(path, { flush: true }))
    if (hash.digest('hex') !== sha256) throw projectFileRefusal('damaged')
  }

  /** The library stops an entry that grows past its stated size. */
  #take(name: string, mostBytes: number): Entry {
    const entry = this.#byName.get(name)
    if (!entry) throw projectFileRefusal('damaged')
    this.#room -= entry.uncompressedSize
    if (entry.uncompressedSize > mostBytes || this.#room < 0) throw projectFileRefusal('expands')
    return entry
  }
}

import { buffer } from 'node:stream/consumers'
import { crc32 } from 'node:zlib'
import yauzl, { type Entry, type ZipFile } from 'yauzl'
import { checkCount, LIMITS, MEGABYTE } from './limits'
import { fileRefusal } from './refusal'

export interface Zip {
  names: string[]
  /** Unpacks one file, whatever the case of its name. All that is unpacked from one zip counts toward one limit. */
  read(name: string): Promise<Uint8Array | undefined>
}

/** `format` names the kind of file in a refusal. */
export async function openZip(bytes: Uint8Array, format: string): Promise<Zip> {
  if (bytes.length === 0) throw fileRefusal('empty')
  const damaged = (): never => {
    throw fileRefusal('damaged', { format })
  }
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)
  const zip = await yauzl.fromBufferPromise(file, { lazyEntries: true }).catch(damaged)
  checkCount(zip.entryCount, 'files')
  const entries = await listEntries(zip).catch(damaged)
  const byName = new Map(entries.map((entry) => [entry.fileName.toLowerCase(), entry]))
  let unpacked = 0
  return {
    names: entries.map((entry) => entry.fileName),
    async read(name) {
      const entry = byName.get(name.toLowerCase())
      if (!entry) return undefined
      if (entry.isEncrypted()) throw fileRefusal('encrypted')
      // The library stops an entry that grows past its stated size.
      unpacked += entry.uncompressedSize
      if (unpacked > LIMITS.xmlMegabytes * MEGABYTE) throw fileRefusal('expands', { megabytes: LIMITS.xmlMegabytes })
      const content = await zip.openReadStreamPromise(entry).then(buffer).catch(damaged)
      return crc32(content) === entry.crc32 ? content : damaged()
    },
  }
}

async function listEntries(zip: ZipFile): Promise<Entry[]> {
  const entries: Entry[] = []
  for await (const entry of zip.eachEntry()) entries.push(entry)
  return entries
}

import * as decoding from 'lib0/decoding'
import * as encoding from 'lib0/encoding'
import type { Steps } from './steps'

// Yjs takes in an update in one piece, and has no way to cut one up. This reads just enough of its format (version 1)
// to do so: the structs of each client in order, and then the deletions.

/** Some 200 blocks. */
const SLICE_BYTES = 32_768

interface Id {
  client: number
  clock: number
}

/** Consecutive structs of one client, as a range of bytes. Only the first may refer to other clients. */
interface Stretch extends Id {
  count: number
  from: number
  to: number
  needs: Id[]
}

/** Cuts an update into small ones that give the same document. None refers to anything in a later one. */
export function* sliceUpdate(update: Uint8Array, sliceBytes = SLICE_BYTES): Steps<Uint8Array[]> {
  if (update.length <= sliceBytes) return [update]
  const decoder = decoding.createDecoder(update)
  const waiting = new Map<number, Stretch[]>()
  for (let clients = decoding.readVarUint(decoder); clients > 0; clients--) {
    const stretches = yield* readClient(decoder, sliceBytes)
    if (stretches[0]) waiting.set(stretches[0].client, stretches.reverse())
  }

  const slices: Uint8Array[] = []
  let [slice, size] = [new Map<number, Stretch>(), 0]
  for (const stretch of inCausalOrder(waiting)) {
    const { count = 0, from = stretch.from, clock = stretch.clock } = slice.get(stretch.client) ?? {}
    slice.set(stretch.client, { ...stretch, count: count + stretch.count, from, clock })
    if ((size += stretch.to - stretch.from) < sliceBytes) continue
    slices.push(writeSlice(update, slice, NO_DELETIONS))
    ;[slice, size] = [new Map(), 0]
    yield
  }
  return [...slices, writeSlice(update, slice, update.subarray(decoder.pos))]
}

/** Takes them all out of `waiting`, where each client's next one is the last. */
function* inCausalOrder(waiting: ReadonlyMap<number, Stretch[]>): Generator<Stretch> {
  const isToCome = ({ client, clock }: Id) => (waiting.get(client)?.at(-1)?.clock ?? Infinity) <= clock
  for (const own of waiting.values()) {
    const path: Stretch[] = []
    for (let stretch; (stretch = path.pop() ?? own.pop());) {
      const missing = stretch.needs.find(isToCome)
      if (missing) path.push(stretch, waiting.get(missing.client)!.pop()!)
      else yield stretch
    }
  }
}

const NO_DELETIONS = Uint8Array.of(0)

function writeSlice(update: Uint8Array, slice: ReadonlyMap<number, Stretch>, deletions: Uint8Array): Uint8Array {
  return encoding.encode((encoder) => {
    encoding.writeVarUint(encoder, slice.size)
    for (const { count, client, clock, from, to } of slice.values()) {
      for (const number of [count, client, clock]) encoding.writeVarUint(encoder, number)
      encoding.writeUint8Array(encoder, update.subarray(from, to))
    }
    encoding.writeUint8Array(encoder, deletions)
  })
}

function* readClient(decoder: decoding.Decoder, sliceBytes: number): Steps<Stretch[]> {
  const structs = decoding.readVarUint(decoder)
  const client = decoding.readVarUint(decoder)
  let clock = decoding.readVarUint(decoder)
  const stretches: Stretch[] = []
  let needs: Id[] = []
  const readId = () => {
    const id = { client: decoding.readVarUint(decoder), clock: decoding.readVarUint(decoder) }
    if (id.client !== client) needs.push(id)
  }
  for (let read = 0; read < structs; read++) {
    const from = decoder.pos
    const length = skipStruct(decoder, readId)
    let last = stretches.at(-1)
    if (!last || needs.length > 0 || from - last.from >= sliceBytes / 2) {
      stretches.push((last = { client, clock, count: 0, from, to: from, needs }))
      needs = []
    }
    last.count++
    last.to = decoder.pos
    clock += length
    if (read % 2_000 === 0) yield
  }
  return stretches
}

const [HAS_ORIGIN, HAS_RIGHT_ORIGIN, HAS_KEY, CONTENT_BITS] = [0x80, 0x40, 0x20, 0x1f]
const [COLLECTED, GAP] = [0, 10]
const STRING_VALUE = 119
const NAMED_TYPES = new Set([3, 5])

/** Returns how many clock ticks it covers. */
function skipStruct(decoder: decoding.Decoder, readId: () => void): number {
  const info = decoding.readUint8(decoder)
  const content = info & CONTENT_BITS
  if (content === COLLECTED || content === GAP) return decoding.readVarUint(decoder)
  if (info & HAS_ORIGIN) readId()
  if (info & HAS_RIGHT_ORIGIN) readId()
  if (!(info & (HAS_ORIGIN | HAS_RIGHT_ORIGIN))) {
    const isInRoot = decoding.readVarUint(decoder) === 1
    if (isInRoot) skipBytes(decoder)
    else readId()
    if (info & HAS_KEY) skipBytes(decoder)
  }
  return SKIP_CONTENT[content]!(decoder)
}

type Skip = (decoder: decoding.Decoder) => number

function skipBytes(decoder: decoding.Decoder): number {
  const length = decoding.readVarUint(decoder)
  decoder.pos += length
  return 1
}

function skipValue(decoder: decoding.Decoder): number {
  // Most are ids, which are slow to decode.
  if (decoding.peekUint8(decoder) !== STRING_VALUE) return (decoding.readAny(decoder), 1)
  decoder.pos++
  return skipBytes(decoder)
}

const skipList =
  (skip: Skip): Skip =>
  (decoder) => {
    const length = decoding.readVarUint(decoder)
    for (let left = length; left > 0; left--) skip(decoder)
    return length
  }

/** Its length in UTF-16 units. */
function skipText(decoder: decoding.Decoder): number {
  let units = 0
  for (const byte of decoding.readVarUint8Array(decoder)) if (byte < 0x80 || byte >= 0xc0) units += byte >= 0xf0 ? 2 : 1
  return units
}

/** By Yjs's number for each kind of content: deleted, JSON, binary, text, embed, format, type, values and document. */
const SKIP_CONTENT: Record<number, Skip> = {
  1: decoding.readVarUint,
  2: skipList(skipBytes),
  3: skipBytes,
  4: skipText,
  5: skipBytes,
  6: (decoder) => skipBytes(decoder) && skipBytes(decoder),
  7: (decoder) => (NAMED_TYPES.has(decoding.readVarUint(decoder)) ? skipBytes(decoder) : 1),
  8: skipList(skipValue),
  9: (decoder) => skipBytes(decoder) && skipValue(decoder),
}

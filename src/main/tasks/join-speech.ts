import { readFile, writeFile } from 'node:fs/promises'

/** Sound that can be put end to end with any other of the same `format`. */
interface Clip {
  format: string
  data: Buffer
  seconds: number
  /** The breath between two speeches. */
  gap: { data: Buffer; seconds: number }
  /** What comes before this many bytes of it in a file. */
  header(length: number): Buffer
}

const GAP_SECONDS = 0.3
const MP3_RATES = [44_100, 48_000, 32_000]
const MP3_KILOBITS = {
  mpeg1: [0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320],
  mpeg2: [0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160],
}

function chunkHead(name: string, size: number): Buffer {
  const head = Buffer.from(name.padEnd(8), 'latin1')
  head.writeUInt32LE(size, 4)
  return head
}

function readWav(file: Buffer): Clip | undefined {
  const chunks = new Map<string, Buffer>()
  for (let at = 12; at + 8 <= file.length && !chunks.has('data');) {
    const name = file.toString('latin1', at, at + 4)
    // Sound that was streamed claims no length, or more than there is.
    const size = file.readUInt32LE(at + 4) || (name === 'data' ? file.length : 0)
    chunks.set(name, file.subarray(at + 8, at + 8 + size))
    at += 8 + size + (size % 2)
  }
  const [format, sound] = [chunks.get('fmt '), chunks.get('data')]
  if (!format || format.length < 16 || !sound) return undefined
  const [rate, frameBytes, bits] = [format.readUInt32LE(4), format.readUInt16LE(12), format.readUInt16LE(14)]
  if (!rate || !frameBytes || rate * frameBytes > 2 ** 22) return undefined
  const frames = Math.floor(sound.length / frameBytes)
  const gapFrames = Math.round(GAP_SECONDS * rate)
  return {
    format: format.toString('hex'),
    data: sound.subarray(0, frames * frameBytes),
    seconds: frames / rate,
    gap: { data: Buffer.alloc(gapFrames * frameBytes, bits === 8 ? 128 : 0), seconds: gapFrames / rate },
    header: (length) =>
      Buffer.concat([
        chunkHead('RIFF', 20 + format.length + length),
        Buffer.from('WAVE'),
        chunkHead('fmt ', format.length),
        format,
        chunkHead('data', length),
      ]),
  }
}

function mp3Frame(head: number) {
  const version = (head >>> 19) & 3
  const isMpeg1 = version === 3
  const rate = MP3_RATES[(head >>> 10) & 3]! / (isMpeg1 ? 1 : version === 2 ? 2 : 4)
  const kilobits = MP3_KILOBITS[isMpeg1 ? 'mpeg1' : 'mpeg2'][(head >>> 12) & 15]
  if (head >>> 21 !== 0x7ff || version === 1 || ((head >>> 17) & 3) !== 1 || !rate || !kilobits) return undefined
  const samples = isMpeg1 ? 1152 : 576
  const length = Math.floor((samples * kilobits * 125) / rate) + ((head >>> 9) & 1)
  return { length, seconds: samples / rate, format: `mp3 ${rate} ${((head >>> 6) & 3) === 3}` }
}

/** Its frames, without the tags and the first frame's table, which would give the whole the length of one clip. */
function readMp3(file: Buffer): Clip | undefined {
  const hasTag = file.toString('latin1', 0, 3) === 'ID3'
  const frames: Buffer[] = []
  for (
    let at = hasTag ? 10 + file.subarray(6, 10).reduce((size, byte) => size * 128 + byte, 0) : 0;
    at + 4 <= file.length;
  ) {
    const frame = mp3Frame(file.readUInt32BE(at))
    if (!frame || at + frame.length > file.length) break
    frames.push(file.subarray(at, (at += frame.length)))
  }
  if (/Xing|Info|VBRI/.test(frames[0]?.toString('latin1', 0, 44) ?? '')) frames.shift()
  if (!frames[0]) return undefined
  // A frame of nothing but zeros is silent, given no checksum and no padding.
  const silentHead = ((frames[0].readUInt32BE(0) | 0x10000) & ~0x200) >>> 0
  const { length, seconds, format } = mp3Frame(silentHead)!
  const silent = Buffer.alloc(length)
  silent.writeUInt32BE(silentHead)
  const gapFrames = Math.round(GAP_SECONDS / seconds)
  return {
    format,
    data: Buffer.concat(frames),
    seconds: frames.length * seconds,
    gap: { data: Buffer.alloc(gapFrames * length, silent), seconds: gapFrames * seconds },
    header: () => Buffer.alloc(0),
  }
}

/** Writes WAV or MP3 files as one, and gives the seconds at which each lies in it. Undefined unless all have one format. */
export async function joinSpeech({ paths, to }: { paths: string[]; to: string }) {
  const pieces: Buffer[] = []
  const times: { start: number; end: number }[] = []
  let first: Clip | undefined
  let clock = 0
  for (const path of paths) {
    const file = await readFile(path)
    const clip = file.toString('latin1', 0, 4) === 'RIFF' ? readWav(file) : readMp3(file)
    if (!clip?.seconds || clip.format !== (first ??= clip).format) return undefined
    pieces.push(clip.data, clip.gap.data)
    times.push({ start: Number(clock.toFixed(3)), end: Number((clock + clip.seconds).toFixed(3)) })
    clock += clip.seconds + clip.gap.seconds
  }
  const length = pieces.reduce((sum, piece) => sum + piece.length, 0)
  await writeFile(to, [first!.header(length), ...pieces])
  return times
}

import { crc32, deflateSync } from 'node:zlib'

/** A dusk sky, in a hue that `seed` turns. */
export function pngOf(width: number, height: number, seed = 0): Buffer {
  const rows = Array.from({ length: height }, (_, y) => {
    const colour = [0, 1, 2].map((channel) => 120 + 90 * Math.sin(seed + channel * 1.3 + (2 * y) / height))
    return Buffer.concat([Buffer.of(0), Buffer.alloc(width * 3, Buffer.from(colour))])
  })
  const chunk = (name: string, data: Buffer) => {
    const whole = Buffer.concat([Buffer.alloc(4), Buffer.from(name), data, Buffer.alloc(4)])
    whole.writeUInt32BE(data.length)
    whole.writeUInt32BE(crc32(whole.subarray(4, -4)), whole.length - 4)
    return whole
  }
  const head = Buffer.of(0, 0, width >> 8, width & 255, 0, 0, height >> 8, height & 255, 8, 2, 0, 0, 0)
  const chunks = [chunk('IHDR', head), chunk('IDAT', deflateSync(Buffer.concat(rows))), chunk('IEND', Buffer.alloc(0))]
  return Buffer.concat([Buffer.from('89504e470d0a1a0a', 'hex'), ...chunks])
}

/** A tone at 24 kHz, with the lengths left open as a streaming server leaves them. */
export function wavOf(seconds: number): Buffer {
  const head = '52494646ffffffff57415645666d74201000000001000100c05d000080bb00000200100064617461ffffffff'
  const samples = Int16Array.from({ length: Math.round(24_000 * seconds) }, (_, at) => 8000 * Math.sin(at / 10))
  return Buffer.concat([Buffer.from(head, 'hex'), Buffer.from(samples.buffer)])
}

/** Silent frames of 1,152 samples at 44.1 kHz, after an ID3 tag and a Xing frame, as encoders write them. */
export function mp3Of(frames: number): Buffer {
  const frame = () => Buffer.concat([Buffer.from('fffb90c4', 'hex')], 417)
  const table = frame()
  table.write('Xing', 21)
  const tag = Buffer.concat([Buffer.from('49443304000000000010', 'hex')], 26)
  return Buffer.concat([tag, table, ...Array.from({ length: frames }, frame)])
}

/** Only the box that names a file as MP4. */
export const MP4 = Buffer.concat([Buffer.from('\0\0\0\x18ftypisom\0\0\x02\0isommp41', 'latin1')], 64)

/** The loudness, from 0 to 1, of a stretch of a 16-bit mono WAV file with the plain 44-byte header. */
export function loudness(wav: Buffer, start: number, end: number): number {
  const [from, to] = [start, end].map((seconds) => Math.round(seconds * wav.readUInt32LE(24))) as [number, number]
  let sum = 0
  for (let at = from; at < to; at++) sum += (wav.readInt16LE(44 + 2 * at) / 2 ** 15) ** 2
  return Math.sqrt(sum / (to - from))
}

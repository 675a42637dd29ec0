import * as decoding from 'lib0/decoding'
import * as encoding from 'lib0/encoding'

// A room speaks the y-websocket protocol, with one more message: a receipt.
export const MESSAGE_SYNC = 0
const MESSAGE_AWARENESS = 1
const MESSAGE_QUERY_AWARENESS = 3
export const MESSAGE_RECEIPT = 100

const SYNC_STEPS = ['stateVector', 'missing', 'update'] as const

export type Frame =
  /** `stateVector` asks for what the sender lacks, and `missing` answers it. */
  | { type: (typeof SYNC_STEPS)[number] | 'awareness'; bytes: Uint8Array }
  | { type: 'queryAwareness' }
  /**
   * A client sends one with any token. The server sends it back once everything before it is committed, with the
   * place in the room's log up to which the client has been sent everything.
   */
  | { type: 'receipt'; token: number; seq: number }

/** 4400 to 4499 are final, and a stock client stops; after the others it connects again. */
export const CLOSE = {
  malformed: 4400,
  signedOut: 4401,
  forbidden: 4403,
  tooLarge: 4413,
  appTooOld: 4426,
  serverTooOld: 4427,
  unavailable: 4503,
  tooFast: 4529,
} as const
export type CloseReason = keyof typeof CLOSE

export function encodeFrame(frame: Frame): Uint8Array {
  return encoding.encode((encoder) => {
    if (frame.type === 'queryAwareness') return encoding.writeVarUint(encoder, MESSAGE_QUERY_AWARENESS)
    if (frame.type === 'receipt') {
      for (const value of [MESSAGE_RECEIPT, frame.token, frame.seq]) encoding.writeVarUint(encoder, value)
      return
    }
    encoding.writeVarUint(encoder, frame.type === 'awareness' ? MESSAGE_AWARENESS : MESSAGE_SYNC)
    if (frame.type !== 'awareness') encoding.writeVarUint(encoder, SYNC_STEPS.indexOf(frame.type))
    encoding.writeVarUint8Array(encoder, frame.bytes)
  })
}

/** Throws on anything that is not a whole frame. */
export function decodeFrame(message: Uint8Array): Frame {
  const decoder = decoding.createDecoder(message)
  const kind = decoding.readVarUint(decoder)
  if (kind === MESSAGE_QUERY_AWARENESS) return { type: 'queryAwareness' }
  if (kind === MESSAGE_RECEIPT)
    return { type: 'receipt', token: decoding.readVarUint(decoder), seq: decoding.readVarUint(decoder) }
  const type = kind === MESSAGE_SYNC ? SYNC_STEPS[decoding.readVarUint(decoder)] : 'awareness'
  const length = decoding.readVarUint(decoder)
  if (!type || kind > MESSAGE_AWARENESS || decoder.pos + length !== message.length) throw new Error('Malformed frame')
  return { type, bytes: message.subarray(decoder.pos) }
}

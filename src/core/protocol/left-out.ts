import { Refusal } from './refusal'

/** Stands for the middle of a text that is too long for a reply. */
export const leftOutMarker = (count: number, advice: string) => `[… ${count} characters left out. ${advice} …]`

/** A model may respell the ellipsis as it copies. */
const MARKER = /\[(?:…|\.{3}) \d+ characters left out\./

/** A shortened text that is written back would lose its middle. */
export function refuseShortened(input: object): void {
  if (!MARKER.test(JSON.stringify(input))) return
  throw new Refusal(
    'mcp.invalidInput',
    'A text in the arguments holds the “characters left out” marker of a shortened reply. Writing it would lose that part, so nothing was changed. Repeat the read with limit: 1, which gives texts whole (next_cursor leads to the next item), and write from that. If it came from a preview, send your own text in full.',
  )
}

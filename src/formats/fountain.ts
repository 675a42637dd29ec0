import type { Screenplay } from '@core/document/manuscript'
import { parseFountain } from '@core/fountain/parse'
import { decodeTextFile } from './plumbing/text'

export function readFountainFile(bytes: Uint8Array): Screenplay {
  return parseFountain(decodeTextFile(bytes))
}

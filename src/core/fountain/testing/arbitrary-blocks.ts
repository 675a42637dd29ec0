import * as fc from 'fast-check'
import { SCRIPT_KINDS } from '../../document/block'
import { normalizeRuns } from '../../document/runs'

// prettier-ignore
const FRAGMENTS = [
  'INT. ', 'ext ', 'CUT TO:', 'BOB', 'walks', 'É', '雨', '서하', '😀', 'Title: ', ' ', '  ', '\t', '\n', '\n\n', '*', '**',
  '_', '\\', '/', '/*', '*/', '[', '[[', ']', ']]', '(', ')', '!', '@', '.', '>', '<', '~', '=', '===', '#', '#1#', '^',
  ':br', ':general', '&', '"',
]

/** Text made of everything that means something in a screenplay file. */
export const awkwardText = (maxLength = 5) =>
  fc.array(fc.constantFrom(...FRAGMENTS), { maxLength }).map((parts) => parts.join(''))

const marks = fc.oneof(
  { weight: 4, arbitrary: fc.constant(undefined) },
  {
    weight: 2,
    arbitrary: fc
      .subarray(['bold', 'italic', 'underline'])
      .map((names) => Object.fromEntries(names.map((name) => [name, true]))),
  },
  { weight: 1, arbitrary: fc.constantFrom({ note: true }, { boneyard: true }) },
)

const block = fc
  .record({
    kind: fc.constantFrom(...SCRIPT_KINDS, 'action', 'character', 'character', 'dialogue', 'dialogue'),
    runs: fc.array(fc.record({ text: awkwardText(), marks }), { maxLength: 4 }).map(normalizeRuns),
    flagged: fc.boolean(),
  })
  .map(({ kind, runs, flagged }) => {
    if (kind === 'section') return { kind, runs, attrs: { level: flagged ? 3 : 1 } }
    if (kind === 'character' && flagged) return { kind, runs, attrs: { dual: true } }
    if (kind === 'scene_heading' && flagged)
      return { kind, runs, attrs: { number: '12A', summary: 'A *dare*.\nIt fails.' } }
    return { kind, runs }
  })

export const arbitraryBlocks = fc.array(block, { maxLength: 8 })

import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { SCRIPT_KINDS } from '../document/block'
import { indexOf } from '../document/block-index'
import { blockHash } from '../document/hash'
import { printedText } from '../document/runs'
import { finish } from '../document/steps'
import { Refusal } from '../protocol/refusal'
import { moveScene, setBlocks } from './blocks'
import { planIsIntact } from './script-plan'
import { checkEdits, editScript, planScript } from './testing/check-edits'
import {
  blocksOf,
  blockWith,
  exchange,
  fountainOf,
  newId,
  positionWith,
  replicaOf,
  scriptOf,
  typeAfter,
} from './testing/documents'

const MILL =
  'INT. MILL - DAY\n\nThe *old* belt snaps.[[get a real one]] Dust rises.\n\nWREN\n(quietly)\nWe are **so** late, Tam.'
const PIER = 'EXT. PIER - NIGHT\n\nTam waits.\n\nTAM\nThe tide will not.'
const BOAT = 'INT. BOAT - DAWN\n\nOars.'
const join = (...parts) => parts.join('\n\n')
const SCRIPT = join(MILL, PIER, BOAT)

describe('an edit, its undo and a co-writer', () => {
  test.each([
    [
      'rewrite_line keeps emphasis and notes',
      [{ op: 'rewrite_line', at: 'belt', text: 'The old rope snaps. Flour rises.' }],
      SCRIPT.replace('belt', 'rope').replace('Dust', 'Flour'),
    ],
    [
      'a replaced word takes its emphasis',
      [{ op: 'replace_text', at: 'late', find: 'so', replace: 'very' }],
      SCRIPT.replace('**so**', '**very**'),
    ],
    [
      'a word keeps its emphasis when all around it changes',
      [{ op: 'rewrite_line', at: 'late', text: 'Is it really still so' }],
      SCRIPT.replace('We are **so** late, Tam.', 'Is it really still **so**'),
    ],
    [
      'a note outlives the words around it',
      [{ op: 'rewrite_line', at: 'belt', text: 'Silence' }],
      SCRIPT.replace(/The \*old.*rises\./, 'Silence[[get a real one]]'),
    ],
    [
      'two edits in one line',
      [
        { op: 'replace_text', at: 'belt', find: 'Dust', replace: 'Ash' },
        { op: 'replace_text', at: 'belt', find: 'The', replace: 'An' },
      ],
      SCRIPT.replace('The *', 'An *').replace('Dust', 'Ash'),
    ],
    [
      'insert_action',
      [
        { op: 'insert_action', at: 'Oars', text: 'A gull.' },
        { op: 'insert_action', at: 'Oars', text: 'Two.' },
      ],
      join(SCRIPT, 'A gull.', 'Two.'),
    ],
    [
      'replace_all',
      [
        { op: 'replace_all', find: 'Tam', replace: 'Bo' },
        { op: 'replace_all', find: 'TAM', replace: 'BO' },
      ],
      SCRIPT.replaceAll('Tam', 'Bo').replace('TAM', 'BO'),
    ],
    [
      'replace_all in any case and inside words',
      [{ op: 'replace_all', find: 'IL', replace: 'EL', match_case: false, whole_word: false }],
      SCRIPT.replace('MILL', 'MELL').replace('will', 'wELl'),
    ],
    [
      'insert_blocks at both ends',
      [
        { op: 'insert_blocks', position: 'end', fountain: 'CUT TO:' },
        { op: 'insert_blocks', position: 'start', fountain: 'Black.' },
      ],
      join('Black.', SCRIPT, 'CUT TO:'),
    ],
    [
      'insert_blocks before a line',
      [{ op: 'insert_blocks', position: 'before', at: 'BOAT', fountain: 'WREN\nWait!' }],
      join(MILL, PIER, 'WREN\nWait!', BOAT),
    ],
    [
      'a parenthetical after a cue',
      [{ op: 'insert_blocks', position: 'after', at: 'TAM', fountain: '(cold)' }],
      SCRIPT.replace('TAM\n', 'TAM\n(cold)\n'),
    ],
    [
      'a speech goes on',
      [{ op: 'insert_blocks', position: 'after', at: 'tide', fountain: '(beat)\nNor I.\n\nHe rows.' }],
      SCRIPT.replace('will not.', 'will not.\n(beat)\nNor I.\n\nHe rows.'),
    ],
    [
      'dialogue after a cue',
      [{ op: 'replace_blocks', at: 'tide', fountain: 'NO!\n(softer)\nNot yet.' }],
      SCRIPT.replace('The tide will not.', 'NO!\n(softer)\nNot yet.'),
    ],
    [
      'a cue before dialogue',
      [{ op: 'replace_blocks', at: 'TAM', fountain: 'He turns.\n\nTAM (V.O.)' }],
      SCRIPT.replace('TAM', 'He turns.\n\nTAM (V.O.)'),
    ],
    [
      'replace_blocks keeps emphasis and adds its own',
      [
        {
          op: 'replace_blocks',
          at: 'belt',
          to: 'late',
          fountain: 'The old belt _holds_. Dust rises.\n\nWREN\nWe are so early, Tam.',
        },
      ],
      SCRIPT.replace('snaps', '_holds_').replace('(quietly)\n', '').replace('late', 'early'),
    ],
    [
      'replace_blocks does not double a note',
      [{ op: 'replace_blocks', at: 'MILL', to: 'late', fountain: MILL.replace('DAY', 'DUSK') }],
      SCRIPT.replace('DAY', 'DUSK'),
    ],
    [
      'replace_blocks with the same words takes emphasis away',
      [{ op: 'replace_blocks', at: 'belt', fountain: 'The old belt snaps. Dust rises.' }],
      SCRIPT.replace('*old*', 'old'),
    ],
    ['delete_blocks', [{ op: 'delete_blocks', at: 'PIER', to: 'tide' }], join(MILL, BOAT)],
    ['deleting everything leaves a line to type in', [{ op: 'delete_blocks', at: 'MILL', to: 'Oars' }], ''],
    ['set_block_type', [{ op: 'set_block_type', at: 'Oars', type: 'shot' }], SCRIPT.replace('Oars', '!!Oars')],
    ['move_scene up', [{ op: 'move_scene', at: 'BOAT', before: 'MILL' }], join(BOAT, MILL, PIER)],
    [
      'move_scene to the end, beside a deletion',
      [
        { op: 'move_scene', at: 'MILL' },
        { op: 'delete_blocks', at: 'PIER', to: 'tide' },
      ],
      join(BOAT, MILL),
    ],
  ])('%s', (_, edits, expected) => {
    const doc = scriptOf(SCRIPT)
    checkEdits(doc, editScript, edits)
    expect(fountainOf(doc)).toBe(fountainOf(scriptOf(expected)))
  })

  test('a scene takes the place of an empty script’s blank line', () => {
    const doc = scriptOf('')
    checkEdits(doc, editScript, [{ op: 'insert_blocks', position: 'end', fountain: PIER }])
    expect(blocksOf(doc).map(({ kind }) => kind)).toEqual(['scene_heading', 'action', 'character', 'dialogue'])
  })

  test('Chinese is changed word by word', () => {
    const doc = scriptOf('@阿岚\n*船*还没来，阿岚说。')
    checkEdits(doc, editScript, [
      { op: 'replace_all', find: '阿岚', replace: '小满' },
      { op: 'replace_text', at: '船', find: '还没', replace: '已经' },
    ])
    expect(fountainOf(doc)).toBe('@小满\n*船*已经来，小满说。')
  })

  test('random edits', async () => {
    const lines = blocksOf(scriptOf(SCRIPT)).length
    const line = fc.nat(lines - 1)
    const text = fc
      .array(fc.constantFrom('The', 'old', 'Tam', 'late', '船', '🙂', '.', ' ', ' '), { maxLength: 8 })
      .map((words) => words.join(''))
    const edit = fc.record({
      op: fc.constantFrom(
        'rewrite_line',
        'insert_action',
        'replace_all',
        'insert_blocks',
        'replace_blocks',
        'delete_blocks',
        'set_block_type',
        'move_scene',
      ),
      line,
      end: fc.option(line),
      text,
      find: fc.constantFrom('Tam', 'The', '.'),
      replace: text,
      fountain: fc.subarray(SCRIPT.split('\n\n'), { minLength: 1 }).map((parts) => join(...parts)),
      position: fc.constantFrom('after', 'before', 'start', 'end'),
      type: fc.constantFrom(
        ...SCRIPT_KINDS.filter((kind) => !['scene_heading', 'section', 'act_start', 'act_end'].includes(kind)),
      ),
    })
    let applied = 0
    const property = fc.property(fc.array(edit, { minLength: 1, maxLength: 3 }), (edits) => {
      const doc = scriptOf(SCRIPT)
      const blocks = blocksOf(doc)
      const named = edits.map(({ line, end, ...rest }) => {
        const [block, other] = [blocks[line], blocks[end]?.id]
        return { ...rest, node_id: block.id, node_hash: blockHash(block), end_node_id: other, before_node_id: other }
      })
      try {
        checkEdits(doc, editScript, named)
        applied++
      } catch (error) {
        if (!(error instanceof Refusal)) throw error
        expect(blocksOf(doc)).toBe(blocks)
      }
    })
    await fc.assert(property, { seed: 7, numRuns: 300 })
    expect(applied).toBeGreaterThan(90)
  })
})

test('only an app’s own words carry its name', () => {
  const doc = scriptOf(SCRIPT)
  editScript(doc, [
    { op: 'rewrite_line', at: 'tide', text: 'The black water will not.' },
    { op: 'insert_action', at: 'Oars', text: 'Fog.' },
  ])
  const signed = blocksOf(doc).flatMap(({ runs }) => runs.filter((run) => run.marks?.author === 'App'))
  expect(signed.map((run) => run.text.trim())).toEqual(['black water', 'Fog.'])
})

test('typing in a line that is rewritten at that moment stays in its place', () => {
  const doc = scriptOf(SCRIPT)
  const typist = replicaOf(doc)
  typeAfter(typist, 'tide will', ' surely')
  editScript(doc, [{ op: 'rewrite_line', at: 'tide', text: 'A storm will come.' }])
  exchange(doc, typist)
  expect(printedText(blockWith(doc, 'storm'))).toBe('A storm will surely come.')
})

test('moved and lightly replaced blocks keep their ids', () => {
  const doc = scriptOf(SCRIPT)
  const ids = blocksOf(doc).map(({ id }) => id)
  editScript(doc, [
    { op: 'move_scene', at: 'MILL' },
    { op: 'replace_blocks', at: 'PIER', to: 'tide', fountain: PIER.replace('waits', 'waits, cold') },
  ])
  expect(
    blocksOf(doc)
      .map(({ id }) => id)
      .toSorted(),
  ).toEqual(ids.toSorted())
})

test.each([
  [
    [
      { op: 'rewrite_line', at: 'Oars', text: 'a' },
      { op: 'replace_text', at: 'Oars', find: '.', replace: '!' },
    ],
    /Edits 1 and 2 overlap/,
  ],
  [
    [
      { op: 'insert_action', at: 'waits', text: 'a' },
      { op: 'delete_blocks', at: 'PIER', to: 'tide' },
    ],
    /overlap/,
  ],
  [
    [
      { op: 'move_scene', at: 'PIER' },
      { op: 'replace_all', find: 'Tam', replace: 'Bo' },
    ],
    /overlap/,
  ],
  [[{ op: 'rewrite_line', at: 'Oars' }], /needs "text"/],
  [[{ op: 'replace_text', at: 'belt', find: 's.', replace: '' }], /occurs 2 times/],
  [[{ op: 'replace_all', find: 'Ta', replace: '' }], /does not occur/],
  [[{ op: 'delete_blocks', at: 'Oars', to: 'MILL' }], /stands before/],
  [
    [
      { op: 'add_beat', title: 'A' },
      { op: 'move_scene', at: 'Oars' },
    ],
    /scene heading.*edit 2/,
  ],
  [[{ op: 'insert_blocks', position: 'end', fountain: ' \n' }], /holds no text/],
  [[{ op: 'set_block_type', at: 'Oars', type: 'page_break' }], /holds no text/],
])('refuses %j', (edits, message) => expect(() => planScript(scriptOf(SCRIPT), edits)).toThrow(message))

describe('later writing', () => {
  const addAfter = (doc, words, text) => {
    const from = positionWith(doc, words) + 1
    setBlocks(doc, [{ kind: 'action', runs: [{ text }] }], newId, { from, to: from })
  }
  const remove = (doc, first, last = first) =>
    setBlocks(doc, [], newId, { from: positionWith(doc, first), to: positionWith(doc, last) + 1 })

  test.each([
    [{ op: 'delete_blocks', at: 'PIER', to: 'tide' }, 'waits', false],
    [{ op: 'delete_blocks', at: 'PIER', to: 'tide' }, 'tide', true],
    [{ op: 'move_scene', at: 'PIER' }, 'tide', false],
    [{ op: 'move_scene', at: 'PIER' }, 'late', true],
  ])('%j with a line added after "%s" is intact: %s', (edit, words, intact) => {
    const doc = scriptOf(SCRIPT)
    const [plan] = planScript(doc, [edit])
    addAfter(doc, words, 'New.')
    expect(finish(planIsIntact(indexOf(doc), plan))).toBe(intact)
  })

  test('a removed scene returns below what was added to the scene above', () => {
    const doc = scriptOf(SCRIPT)
    const undo = editScript(doc, [{ op: 'delete_blocks', at: 'PIER', to: 'tide' }])
    addAfter(doc, 'late', 'New.')
    undo()
    expect(fountainOf(doc)).toBe(join(MILL, 'New.', PIER, BOAT))
  })

  test('a removed line returns to its scene after that moved, and to its place after both neighbours went', () => {
    const doc = scriptOf(SCRIPT)
    const undo = editScript(doc, [{ op: 'delete_blocks', at: 'waits' }])
    const moved = replicaOf(doc)
    moveScene(moved, blockWith(doc, 'PIER').id, null)
    undo(moved)
    expect(fountainOf(moved)).toBe(join(MILL, BOAT, PIER))
    remove(doc, 'PIER', 'tide')
    undo()
    expect(fountainOf(doc)).toBe(join(MILL, 'Tam waits.', BOAT))
  })

  test('a moved scene goes back with what was written in it', () => {
    const doc = scriptOf(SCRIPT)
    const undo = editScript(doc, [{ op: 'move_scene', at: 'PIER' }])
    typeAfter(doc, 'waits', ' long')
    addAfter(doc, 'tide', 'New.')
    undo()
    expect(fountainOf(doc)).toBe(join(MILL, PIER.replace('waits', 'waits long'), 'New.', BOAT))
  })

  test('a line added between the batch’s own stays, and a change to one of those refuses the undo', () => {
    const doc = scriptOf(BOAT)
    const undo = editScript(doc, [{ op: 'insert_blocks', position: 'end', fountain: 'One.\n\nTwo.' }])
    const [edited, cut] = [replicaOf(doc), replicaOf(doc)]
    typeAfter(edited, 'Two', '!')
    remove(cut, 'One')
    addAfter(doc, 'One', 'Mine.')
    expect([undo(edited), undo(cut), undo()]).toEqual([false, false, true])
    expect(fountainOf(doc)).toBe(join(BOAT, 'Mine.'))
  })
})

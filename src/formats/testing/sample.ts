import { parseFountain } from '@core/fountain/parse'

const LONG_SPEECH = Array.from(
  { length: 70 },
  (_, count) => `That was wave number ${count + 1}, and I counted it.`,
).join(' ')

/** Every printed kind, with a speech that crosses pages. */
export const SAMPLE = parseFountain(`Title: Low Tide
Credit: Written by
Author: Éloïse Marsh

> ACT ONE </*:act_start*/

EXT. PIER - DAY #1#

Gulls wheel over a *very* old pier, where **WREN** mends a net that has not seen water since her grandmother's time.

A bell.
Another.

WREN
(not looking up, and not meaning to)
« Tu *dors*\u202f?\u00a0»

TAM (O.S.)
${LONG_SPEECH}

He comes closer.

TAM
Well?

UMA
(fast)
Left! Go left, and keep the light behind you.

BO ^
Right!

CUT TO:

.내부 옥상 - 밤 #2A#

@阿岚
船来了。

> THE TIDE TURNS <

> END OF ACT ONE </*:act_end*/
`)

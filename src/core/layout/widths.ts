// Widths come from this table and never from a font, so that every system breaks lines in the same places.

/** The advance of one Courier character, in points. */
export const COLUMN_WIDTH = 7
// Chinese and Korean are set at 10.5 pt, their usual text size: at 12 their lines would touch.
const WIDE = 10.5
const HANGUL = 9.5

const NO_WIDTH = /[\p{Mn}\p{Me}\p{Cf}\p{Cc}\p{Emoji_Modifier}\u1160-\u11ff\ud7b0-\ud7ff]/u
const SYLLABLE = /[\u1100-\u115f\u3130-\u318f\uac00-\ud7a3]/
const FULL_WIDTH =
  /[\u2e80-\u303e\u3041-\u33ff\u3400-\u9fff\ua000-\ua4cf\uf900-\ufaff\ufe10-\ufe19\ufe30-\ufe6f\uff01-\uff60\uffe0-\uffe6\u{1f000}-\u{1faff}\u{20000}-\u{3ffff}]/u

// One more than the width, filled as characters are met.
const widths = new Float32Array(0x10000)

/** The advance of one code point, in points. Combining marks and joiners have none. */
export function characterWidth(codePoint: number): number {
  if (codePoint >= 0x20 && codePoint < 0x7f) return COLUMN_WIDTH
  if (codePoint > 0xffff) return lookUp(codePoint)
  return (widths[codePoint] ||= lookUp(codePoint) + 1) - 1
}

function lookUp(codePoint: number): number {
  const character = String.fromCodePoint(codePoint)
  if (character === '\t') return COLUMN_WIDTH * 4
  if (NO_WIDTH.test(character)) return 0
  if (SYLLABLE.test(character)) return HANGUL
  return FULL_WIDTH.test(character) ? WIDE : COLUMN_WIDTH
}

export function textWidth(text: string): number {
  let width = 0
  for (const character of text) width += characterWidth(character.codePointAt(0)!)
  return width
}

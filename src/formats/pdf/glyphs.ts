import { fallbacksFor, type Typeface } from './typefaces'

/**
 * pdfkit's own record of an embedded font, which its types leave out. Asking it for one glyph at a time, and keeping
 * the answer, is many times faster than shaping each line, and lets a line mix fonts at set widths.
 */
interface EmbeddedFont {
  id: string
  font: {
    hasGlyphForCodePoint(codePoint: number): boolean
    glyphForCodePoint(codePoint: number): { id: number; advanceWidth: number }
  }
  subset: { glyphs: number[]; includeGlyph(id: number): number }
  /** From the font's units to thousandths of its size. */
  scale: number
  widths: number[]
  unicode: number[][]
  ref(): PDFKit.PDFKitReference
}

export interface Glyph {
  font: EmbeddedFont
  hex: string
  /** As a part of the font size. */
  advance: number
  thickened: boolean
  slanted: boolean
}

export type Style = keyof Typeface

const hexOf = (glyph: number) => glyph.toString(16).padStart(4, '0')

/** Characters that none of our fonts has, and what looks the same. */
function lookAlike(character: string): string | undefined {
  if (character === '\u202f') return '\u00a0'
  if (/[\u2000-\u200a\u205f]/.test(character)) return ' '
  return character === '\u2011' || character === '\u2010' ? '-' : undefined
}

/** Embeds a glyph once more under another character, so that searching and copying give the writer's own text. */
function standIn(glyph: Glyph, character: string): Glyph {
  const { subset, widths, unicode } = glyph.font
  const original = Number.parseInt(glyph.hex, 16)
  const copy = subset.glyphs.push(subset.glyphs[original]!) - 1
  widths[copy] = glyph.advance * 1000
  unicode[copy] = [character.codePointAt(0)!]
  return { ...glyph, hex: hexOf(copy) }
}

/** Finds each character's glyph in a typeface or its fallbacks. A font is read and embedded only once it is needed. */
export class Glyphs {
  readonly #document: PDFKit.PDFDocument
  readonly #typeface: Typeface
  readonly #known: Record<Style, Map<string, Glyph>> = {
    regular: new Map(),
    bold: new Map(),
    italic: new Map(),
    boldItalic: new Map(),
  }

  constructor(document: PDFKit.PDFDocument, typeface: Typeface) {
    this.#document = document
    this.#typeface = typeface
  }

  get(character: string, style: Style): Glyph {
    let glyph = this.#known[style].get(character)
    if (!glyph) this.#known[style].set(character, (glyph = this.#find(character, style)))
    return glyph
  }

  #find(character: string, style: Style): Glyph {
    const has = (typeface: Typeface) => this.#open(typeface, style).font.hasGlyphForCodePoint(character.codePointAt(0)!)
    if (has(this.#typeface)) return this.#encode(this.#typeface, character, style)
    const twin = lookAlike(character)
    if (twin) return standIn(this.get(twin, style), character)
    const fallback = fallbacksFor(character).find(has)
    if (fallback) return this.#encode(fallback, character, style)
    return standIn(this.#encode(this.#typeface, character, style), character)
  }

  #open(typeface: Typeface, style: Style): EmbeddedFont {
    return (this.#document.font(typeface[style] ?? typeface.regular) as unknown as { _font: EmbeddedFont })._font
  }

  #encode(typeface: Typeface, character: string, style: Style): Glyph {
    const font = this.#open(typeface, style)
    const codePoint = character.codePointAt(0)!
    const { id, advanceWidth } = font.font.glyphForCodePoint(codePoint)
    const embedded = font.subset.includeGlyph(id)
    font.widths[embedded] = advanceWidth * font.scale
    font.unicode[embedded] ??= [codePoint]
    const drawn = !typeface[style]
    return {
      font,
      hex: hexOf(embedded),
      advance: font.widths[embedded] / 1000,
      thickened: drawn && style.startsWith('bold'),
      slanted: drawn && /italic/i.test(style),
    }
  }
}

import { Affixes, type Affix } from './affixes'
import { Stems, type Stem } from './stems'

/** Longer than any word, and so refused without a look. */
export const LONGEST_WORD = 48
const LINES_AT_ONCE = 1000

export const capitalise = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1)
export const isInCapitals = (word: string): boolean => word === word.toUpperCase()

/**
 * Reads Hunspell's dictionaries, and judges a word as Hunspell does: by taking affixes off it until a stem is left.
 * Hunspell itself, as WebAssembly, would add some 30 MB to the window.
 */
export class Dictionary {
  readonly affixes: Affixes
  readonly stems: Stems

  private constructor(affixes: Affixes, stems: Stems) {
    this.affixes = affixes
    this.stems = stems
  }

  /** `pause` is awaited every few milliseconds of work, to let keys through. */
  static async read(aff: string, dic: string, pause?: () => Promise<unknown>): Promise<Dictionary> {
    const affixes = new Affixes()
    for (const [index, line] of aff.split('\n').entries()) {
      affixes.read(line)
      if (index % LINES_AT_ONCE === LINES_AT_ONCE - 1) await pause?.()
    }
    await pause?.()
    return new Dictionary(affixes, new Stems(dic))
  }

  has(word: string): boolean {
    return this.stemOf(word) !== undefined
  }

  /** The entry that a word is a form of. Any word may also be capitalised or in capitals. */
  stemOf(word: string): Stem | undefined {
    if (word.length > LONGEST_WORD) return undefined
    if (this.stems.find(word).some((stem) => stem.word === word && this.affixes.marks(stem.flags, 'FORBIDDENWORD')))
      return undefined
    const asWritten = this.#derive(word, (stem, text) => stem.word === text)
    const lower = word.toLowerCase()
    if (asWritten || word === lower) return asWritten
    const mayChangeCase = (stem: Stem) => !this.affixes.marks(stem.flags, 'KEEPCASE')
    if (isInCapitals(word)) return this.#derive(lower, mayChangeCase)
    const opening = word[0]!.toLowerCase() + word.slice(1)
    return opening === word
      ? undefined
      : this.#derive(opening, (stem, text) => stem.word === text && mayChangeCase(stem))
  }

  #derive(word: string, fits: (stem: Stem, text: string) => boolean): Stem | undefined {
    const find = (text: string, prefix?: Affix, suffix?: Affix, outer?: Affix) =>
      this.stems.find(text).find((stem) => fits(stem, text) && this.#takes(stem.flags, prefix, suffix, outer))

    for (const [rest, prefix] of [[word, undefined] as const, ...this.#withoutPrefix(word)]) {
      const bare = find(rest, prefix)
      if (bare) return bare
      if (prefix && !prefix.combines) continue
      for (const [shorter, suffix] of this.#withoutSuffix(rest)) {
        if (prefix && !suffix.combines) continue
        const stem = find(shorter, prefix, suffix)
        if (stem) return stem
        for (const [shortest, inner] of this.#withoutSuffix(shorter, suffix)) {
          const deeper = find(shortest, prefix, inner, suffix)
          if (deeper) return deeper
        }
      }
    }
    return undefined
  }

  /** Whether a stem with these flags may carry these affixes. An affix can allow another that the stem does not. */
  #takes(flags: string, prefix?: Affix, suffix?: Affix, outer?: Affix): boolean {
    const { affixes } = this
    if (affixes.marks(flags, 'FORBIDDENWORD') || affixes.marks(flags, 'ONLYINCOMPOUND')) return false
    if (!prefix && !suffix) return !affixes.marks(flags, 'NEEDAFFIX')
    if (suffix && !affixes.has(flags + (prefix?.next ?? ''), suffix.flag)) return false
    if (prefix && !affixes.has(flags + (suffix?.next ?? '') + (outer?.next ?? ''), prefix.flag)) return false
    if (suffix && affixes.marks(prefix?.next, 'CIRCUMFIX') !== affixes.marks(suffix.next, 'CIRCUMFIX')) return false
    return [prefix, suffix, outer].some((affix) => affix && !affixes.marks(affix.next, 'NEEDAFFIX'))
  }

  #withoutPrefix(word: string): [string, Affix][] {
    const found: [string, Affix][] = []
    for (let length = 0; length <= word.length; length++) {
      for (const prefix of this.affixes.prefixes.get(word.slice(0, length)) ?? []) {
        const rest = prefix.strip + word.slice(length)
        if (prefix.condition?.test(rest) ?? true) found.push([rest, prefix])
      }
    }
    return found
  }

  #withoutSuffix(word: string, under?: Affix): [string, Affix][] {
    const found: [string, Affix][] = []
    for (let cut = word.length; cut >= 0; cut--) {
      for (const suffix of this.affixes.suffixes.get(word.slice(cut)) ?? []) {
        if (under && !this.affixes.has(suffix.next, under.flag)) continue
        const rest = word.slice(0, cut) + suffix.strip
        if (suffix.condition?.test(rest) ?? true) found.push([rest, suffix])
      }
    }
    return found
  }
}

import type { BlockContent } from '../document/block'
import { capitalise, isInCapitals, type Dictionary } from './dictionary'
import type { DictionaryId } from './languages'
import { suggest, withoutAccents } from './suggest'
import { normalWord, wordsIn, type Word } from './words'

/** The trade's own words, sounds that people make, and variants that the dictionaries lack. */
const SCRIPT_WORDS = new Set(
  `int ext est cont cont'd contd pov vo os oc sfx vfx cgi fx ecu mcu cu bg fg mos intercut intercuts intercutting
  offscreen onscreen offstage voiceover prelap chyron sotto voce slugline logline steadicam flashback flashforward travelling
  off ok okay uh uhh um umm hm hmm hmmm mm mmm mhm ah ahh aah oh ohh ooh eh er erm huh shh shhh psst argh ugh pff
  yeah yep yup nah whoa y'know c'mon dunno gimme lemme outta sorta kinda lotta whaddya ya em axe grey`.split(/\s+/),
)
/** These show in capitals however they were typed. */
const IN_CAPITALS = new Set(['scene_heading', 'transition', 'shot', 'act_start', 'act_end'])
const POSSESSIVE = /'s?$/i
const ELISION = /^(?:[cdjlmnst]|\p{L}*qu)'/iu
const MOST_REMEMBERED = 20_000

/** Finds the misspelled words of a manuscript in one language. */
export class Speller {
  readonly id: DictionaryId
  readonly #dictionary: Dictionary
  readonly #verdicts = new Map<string, boolean>()
  /** By their lower case. */
  #own = new Map<string, string>()

  constructor(id: DictionaryId, dictionary: Dictionary) {
    this.id = id
    this.#dictionary = dictionary
  }

  /** The cast's names and the writer's own words. They are right in any case. */
  set ownWords(names: Iterable<string>) {
    const words = [...names].flatMap((name) => normalWord(name).match(/[\p{L}\p{M}]+(?:['-][\p{L}\p{M}]+)*/gu) ?? [])
    const withParts = words.flatMap((word) => [word, ...word.split('-')])
    this.#own = new Map(
      withParts.map((word) => [word.toLowerCase(), isInCapitals(word) ? capitalise(word.toLowerCase()) : word]),
    )
  }

  misspelledIn(block: BlockContent): Word[] {
    const isRight = (text: string) => this.#isRight(IN_CAPITALS.has(block.kind) ? text.toUpperCase() : text)
    return wordsIn(block).flatMap(({ text, from }) => {
      if (isRight(text)) return []
      return [...text.matchAll(/[^-]+/g)].flatMap(({ 0: part, index }) => {
        // Stammering repeats the start of a word: "wh-what".
        const after = index + part.length + 1
        const isStammer = text.slice(after, after + part.length).toLowerCase() === part.toLowerCase()
        if (isStammer || isRight(part)) return []
        const bare = part.replace(/['’]$/, '')
        return { text: bare, from: from + index, to: from + index + bare.length }
      })
    })
  }

  suggest(word: string): string[] {
    const found = suggest(this.#dictionary, normalWord(word), this.#own.values())
    return word.includes('’') ? found.map((text) => text.replaceAll("'", '’')) : found
  }

  #isRight(written: string): boolean {
    const word = normalWord(written)
    const bare = word.replace(/'$/, '')
    const lower = bare.toLowerCase()
    if (bare.length < 2 || SCRIPT_WORDS.has(lower) || this.#own.has(lower)) return true
    const name = lower.replace(this.id === 'fr' ? ELISION : POSSESSIVE, '')
    if (this.#own.has(name) || this.#has(bare) || this.#has(word)) return true
    if (!this.id.startsWith('en')) return false
    // The dictionary writes "café" without its accent, and knows nothing of "goin'".
    return this.#has(withoutAccents(bare)) || (/in'$/i.test(word) && this.#has(`${lower}g`))
  }

  #has(word: string): boolean {
    if (this.#verdicts.size > MOST_REMEMBERED) this.#verdicts.clear()
    if (!this.#verdicts.has(word)) this.#verdicts.set(word, this.#dictionary.has(word))
    return this.#verdicts.get(word)!
  }
}

/** What "Add to dictionary" keeps of a word: "Ragnar" of "Ragnar's", and "Anaïk" of "d'Anaïk". */
export function headword(word: string, id: DictionaryId): string {
  return normalWord(word).replace(id === 'fr' ? ELISION : POSSESSIVE, '')
}

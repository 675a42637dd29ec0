import type { BlockKind } from '../document/block'
import { foldText } from '../document/fold-text'
import { parseHeading } from '../document/headings'
import type { Locale } from '../i18n/locale'
import type { TermKind, Vocabulary } from './vocabulary'

const MOST_SUGGESTIONS = 8

const INTROS = ['INT.', 'EXT.', 'INT./EXT.']
const EXTENSIONS = ['(V.O.)', '(O.S.)', '(O.C.)']
const ENGLISH = {
  intro: INTROS,
  extension: EXTENSIONS,
  time: ['DAY', 'NIGHT', 'MORNING', 'AFTERNOON', 'EVENING', 'DAWN', 'DUSK', 'CONTINUOUS', 'LATER', 'MOMENTS LATER'],
  transition: ['CUT TO:', 'DISSOLVE TO:', 'SMASH CUT TO:', 'MATCH CUT TO:', 'FADE IN:', 'FADE OUT.', 'FADE TO BLACK.'],
}

/** What is offered before a script has used anything. The English terms follow in every language. */
const USUAL_TERMS: Record<Locale, Partial<Record<TermKind, string[]>>> = {
  en: {},
  fr: { extension: ['(OFF)'], time: ['JOUR', 'NUIT', 'MATIN', 'SOIR', 'AUBE'], transition: ['FONDU AU NOIR.'] },
  es: {
    extension: ['(OFF)'],
    time: ['DÍA', 'NOCHE', 'MAÑANA', 'TARDE', 'AMANECER'],
    transition: ['CORTE A:', 'FUNDIDO A NEGRO.'],
  },
  ko: { extension: ['(E)', '(F)', '(NA)'], time: ['낮', '밤', '아침', '저녁', '새벽'] },
  zh: {
    intro: ['内景', '外景'],
    extension: ['(画外音)'],
    time: ['日', '夜', '清晨', '黄昏'],
    transition: ['切至：', '淡入', '淡出'],
  },
}

/** The part of a line that is being typed: it runs from `from` to the line's end. */
export interface OpenTerm {
  kind: TermKind
  from: number
  /** What closes it, such as the bracket around a Korean heading's time. */
  closing?: string
}

export function openTerm(kind: BlockKind, text: string): OpenTerm | undefined {
  if (kind === 'transition') return { kind, from: 0 }
  if (kind === 'character') {
    const bracket = text.search(/[(（][^()（）]*$/)
    if (bracket >= 0) return { kind: 'extension', from: bracket }
    return /[)）]/.test(text) ? undefined : { kind, from: 0 }
  }
  if (kind !== 'scene_heading') return undefined
  const afterDash = /^.*\S\s+[-–—]{1,2}\s+/.exec(text)
  if (afterDash) return { kind: 'time', from: afterDash[0].length }
  const inBrackets = /^.*\p{sc=Hangul}.*[(（](?=[^)）]*$)/u.exec(text)
  if (inBrackets) return { kind: 'time', from: inBrackets[0].length, closing: ')' }
  const opening = /^\S+\s+/.exec(text)?.[0]
  if (!opening) return { kind: 'intro', from: 0 }
  return { kind: 'location', from: parseHeading(opening).location === '' ? opening.length : 0 }
}

/** Terms that start with what was typed: an exact one first, so that ANN is not taken for ANNA, then the most used. */
export function suggestTerms(kind: TermKind, typed: string, vocabulary: Vocabulary, locale: Locale): string[] {
  const learned = [...vocabulary[kind]].toSorted(([, a], [, b]) => b - a).map(([term]) => term)
  const usual = [USUAL_TERMS[locale], ENGLISH].flatMap((terms: (typeof USUAL_TERMS)[Locale]) => terms[kind] ?? [])
  const start = foldText(typed)
  const matches = [...new Set([...learned, ...usual])].filter((term) => foldText(term).startsWith(start))
  const isExact = (term: string) => Number(foldText(term) === start)
  return matches.toSorted((a, b) => isExact(b) - isExact(a)).slice(0, MOST_SUGGESTIONS)
}

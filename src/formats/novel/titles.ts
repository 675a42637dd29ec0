/** What a line that reads like a title would open. An `extra` is a prologue or the like, and a `number` stands bare. */
export interface Title {
  rank: 'chapter' | 'part' | 'extra' | 'number'
  /** The same for an entry in a table of contents and for the title that it points to. */
  key: string
  /** It has no name after its number. */
  isBare: boolean
}

/** Stands between a part's title and that of its first chapter. */
export const PART_JOINT = ' · '
const LONGEST = 300

const anyOf = (words: string) => `(?:${words.trim().split(/\s+/).join('|')})`
/** Not `\p{L}`: repeated as often as it is here, that takes most of a second to compile. */
const LETTER = '[a-zà-žа-яё]'
const NUMBER_WORD = anyOf(`
  one two three four five six seven eight nine ten eleven twelve (?:thir|four|fif|six|seven|eigh|nine)(?:teen(?:th)?|th)
  (?:twen|thir|for|fif|six|seven|eigh|nine)t(?:y|ieth) hundred(?:th)? first second third ninth tenth eleventh twelfth last
  un une deux trois quatre cinq sept huit neuf dix onze douze treize quatorze quinze seize vingts? trente quarante
  cinquante soixante cent premi(?:er|ère) seconde derni(?:er|ère) ${LETTER}+ième
  uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince dieci${LETTER}+ veint${LETTER}+ treinta
  cuarenta cincuenta primer (?:primer|primeir|prim|segund|second|tercer|terz|cuart|quart|quint|sext|séptim|octav|noven|${LETTER}*décim|últim)[oa]
  eins zwei drei vier fünf sechs sieben acht neun zehn (?:ers|zwei|drit|vier|fünf|sechs|sieb|sieben|ach|neun|${LETTER}*zehn|elf|zwölf|${LETTER}*zigs)te[sr]
  (?:перв|втор|четв[её]рт|пят|шест|седьм|восьм|девят|десят|${LETTER}+дцат)ая третья`)
const ROMAN = '(?=[clxvi])c{0,3}(?:xc|xl|l?x{0,3})(?:ix|iv|v?i{0,3})'
const WORD_END = `(?!${LETTER}|[0-9'’])`
const SPELLED = `${NUMBER_WORD}${WORD_END}(?:[- ](?:(?:and|et|y)[- ])?${NUMBER_WORD}${WORD_END}){0,3}`
const NUMBER = String.raw`(?:\d{1,4}(?:er|st|nd|rd|th)?|${ROMAN}|(?:the )?${SPELLED})${WORD_END}`
const CHAPTER = anyOf('chapter chapitre cap[ií]tulo capitolo kapitel hoofdstuk rozdział глава chap\\. stave canto')
const PART = anyOf('book part volume vol\\. livre partie tome libro parte tomo buch teil band часть книга том')
const EXTRA = anyOf('prologue [eé]pilogue interlude pr[oó]logo ep[ií]logo prolog epilog пролог эпилог')
const SIGNS = '[\\d０-９零〇○一二两兩三四五六七八九十百千廿卅壹贰叁肆伍陆柒捌玖拾]{1,8}'
const SYLLABLES = '(?:제 ?[\\d일이삼사오육칠팔구십백]{1,5}|\\d{1,4})'

const start = (pattern: string) => new RegExp(`^(?:${pattern})`, 'i')
const PATTERNS: [Title['rank'], RegExp][] = [
  ['chapter', start(`${CHAPTER} ?${NUMBER}|(?:the )?${SPELLED} ${CHAPTER}${WORD_END}`)],
  ['chapter', start(`(?:正文 ?)?第 ?${SIGNS} ?[回章話话]|${SYLLABLES} ?[장화회](?![가-힣])`)],
  ['part', start(`${PART} ${NUMBER}|${SPELLED} ${PART}${WORD_END}`)],
  ['part', start(`第 ?${SIGNS} ?[卷部篇集]|卷之?${SIGNS}|${SYLLABLES} ?[부권편](?![가-힣])`)],
  ['extra', start(`(?:${SPELLED} )?${EXTRA}${WORD_END}|letter ${NUMBER}`)],
  ['extra', start('(?:楔子|引子|序章|序幕|尾[声聲]|[终終]章|프롤로그|에필로그|서장|종장)(?![一-鿿가-힣])')],
  ['number', start(`(?:\\d{1,3}|${ROMAN})(?=$|[.)、:]| [—–-])|(?:${SPELLED}|${SIGNS})(?=\\.?$|、)|第${SIGNS}[节節]`)],
]

export function titleIn(text: string): Title | undefined {
  if (text.length > LONGEST) return undefined
  const line = text
    .split(PART_JOINT)
    .findLast((piece, index) => index === 0 || PATTERNS.some(([, pattern]) => pattern.test(piece)))!
    .replace(/\s+/g, ' ')
    .replace(/^[\s[【<〈=*]+|[\s\]】>〉=*]+$/g, '')
  for (const [rank, pattern] of PATTERNS) {
    const label = pattern.exec(line)?.[0]
    if (!label) continue
    const rest = line.slice(label.length)
    if (!mayFollow(label, rest, rank)) return undefined
    return { rank, key: label.toLowerCase().replaceAll(' ', ''), isBare: !/[\p{L}\d]/u.test(rest) }
  }
  return undefined
}

/** Tells "Chapter 3: The Storm" from "Chapter 3 was the hardest to write." */
function mayFollow(label: string, rest: string, rank: Title['rank']): boolean {
  if (/[\p{sc=Han}\p{sc=Hangul}]/u.test(label))
    return /^\p{L}/u.test(rest)
      ? rest.length < 24 && !/[，。．！？,]/.test(rest)
      : rest.length < 60 && !/[。．]$|다\.$/.test(rest)
  if (/^\p{Ll}/u.test(label)) return rest === '' && rank === 'chapter'
  // "One book." is a sentence.
  if (rank === 'part' && /^[.!?]$/.test(rest) && / \p{Ll}+$/u.test(label)) return false
  if (rank === 'number') return rest.length < 80
  if (/^ ?[,;?!]/.test(rest)) return /^, \p{Lu}[^.]*$/u.test(rest)
  if (/^ \p{Ll}/u.test(rest)) return rank === 'part' && /^ (?:del?|du|des) [^.,]+$/.test(rest)
  return rank === 'chapter' || rest.length < 80
}

/** The value of a bare number's key, where it is in digits or Roman numerals. */
export function valueOf(key: string): number | undefined {
  if (/^\d+$/.test(key)) return Number(key)
  if (!/^[clxvi]+$/.test(key)) return undefined
  const values = [...key].map((letter) => ({ i: 1, v: 5, x: 10, l: 50, c: 100 })[letter]!)
  return values.reduce((sum, value, at) => sum + (value < (values[at + 1] ?? 0) ? -value : value), 0)
}

export const lettersOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\d]/gu, '')

const whole = (words: string) => new RegExp(`^(?:${words})[.:：]?$`, 'iu')
const CONTENTS =
  '(?:table of )?contents|table des matières|sommaire|[ií]ndice|inhalt(?:sverzeichnis)?|目\\s*[录錄次]|[목차]\\s*[차례]'
export const CONTENTS_NAME = whole(CONTENTS)
export const FRONT_MATTER_NAME = whole(
  `${CONTENTS}|cover|(?:half[- ]?)?title ?(?:page)?|copyright.*|imprint|dedication|epigraph|preface|foreword|also by .*|` +
    'praise for .*|(?:list of )?illustrations|couverture|page de titre|dédicace|préface|avant-propos|cubierta|portada|dedicatoria|prefacio|' +
    '封面|扉页|版权.*|前言|序言?|표지|머리말|서문|(?:title|author|year|date|translator): .*',
)

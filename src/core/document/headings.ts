import { oneLine } from './one-line'

type Setting = 'interior' | 'exterior' | 'both'

/** A scene heading's parts, in capitals. A part that the heading lacks is empty. */
export interface Heading {
  setting?: Setting
  /** INT., 内景 and the like, as written. */
  intro: string
  location: string
  time: string
}

const LATIN_INTRO = /^(?:INT\.?\s?\/\s?EXT|EXT\.?\s?\/\s?INT|I\/E|E\/I|INT|EXT|EST)(?:\.\s*|\s+|$)/
const ASIAN_INTRO = /^(?:[内內]景?\/?外景?|外景?\/?[内內]景?|室?[内內外]景?|실내외?|실외|내부|외부)(?:\.\s*|\s+|$)/
const KOREAN_NUMBER = /^(?:S\s?#|씬\s?#?)\s?\d+(?:-\d+)?[A-Z]?\.?\s*/
const CHINESE_NUMBER = /^(?:\d+-\d+|第?\d+场|\d+)[.、]?\s*/
const CHINESE_TIME = /^(?:日|夜|晨|昏|白天|夜晚|清晨|早晨|上午|中午|下午|黄昏|傍晚|深夜|凌晨|黎明)$/
const TIME_SEPARATOR = /\s+[-–—]{1,2}(?:\s+|$)|(?<=\p{sc=Han})[-–—]+(?=\p{sc=Han})/u
const TIME_WORD =
  /(?<!\p{L})(?:DAY|NIGHT|MORNING|AFTERNOON|EVENING|DAWN|DUSK|SUNRISE|SUNSET|NOON|CONTINUOUS|LATER|SAME|JOUR|NUIT|MATIN|SOIR|AUBE|D[IÍ]A|NOCHE|TARDE|MAÑANA|AMANECER|ATARDECER)(?!\p{L})/u

/** Full-width letters and punctuation count as their ASCII twins. */
function plain(text: string): string {
  return oneLine(text.normalize('NFKC')).toUpperCase()
}

export function parseHeading(text: string): Heading {
  const line = plain(text)
  return parseChineseList(line) ?? parseDashed(line.replace(KOREAN_NUMBER, ''))
}

/** Whether a line is written the way that headings are, in any language that we know. */
export function looksLikeHeading(text: string): boolean {
  const line = plain(text)
  if (LATIN_INTRO.test(line) || KOREAN_NUMBER.test(line)) return true
  // 外 and 내부 also open ordinary sentences.
  return !/[。,!?]|\.$/.test(line) && (ASIAN_INTRO.test(line) || parseChineseList(line) !== undefined)
}

/** `1-1 日 内 客厅`: time, setting and place as words in any order. */
function parseChineseList(line: string): Heading | undefined {
  const words = line.replace(CHINESE_NUMBER, '').split(/[ /]/)
  const time = words.find((word) => CHINESE_TIME.test(word))
  const intros = words.filter((word) => ASIAN_INTRO.test(word))
  if (!time || intros.length === 0 || TIME_SEPARATOR.test(line)) return undefined
  const intro = intros.join('/')
  const location = words.filter((word) => word !== time && !intros.includes(word)).join(' ')
  return { setting: settingOf(intro), intro, location, time }
}

function parseDashed(line: string): Heading {
  const intro = (LATIN_INTRO.exec(line) ?? ASIAN_INTRO.exec(line))?.[0] ?? ''
  const rest = line.slice(intro.length)
  const parts = rest.split(TIME_SEPARATOR)
  const start = { ...(intro && { setting: settingOf(intro) }), intro: intro.trim() }
  if (parts.length === 1) {
    const [, location = rest, inBrackets, afterSlash] =
      /^(.+?) ?(?:\((\p{sc=Hangul}[^()]*)\)|\/ ?(\p{sc=Hangul}+))$/u.exec(rest) ?? []
    return { ...start, location, time: inBrackets ?? afterSlash ?? '' }
  }
  // In PIER - NIGHT - FLASHBACK the time is not the last part.
  const named = parts.findIndex((part, position) => position > 0 && TIME_WORD.test(part))
  const timeAt = named > 0 ? named : parts.length - 1
  return { ...start, location: parts.slice(0, timeAt).join(' - '), time: parts[timeAt]! }
}

function settingOf(intro: string): Setting {
  const inside = /I|[内內내]/.test(intro)
  return inside && /E|[外외]/.test(intro) ? 'both' : inside ? 'interior' : 'exterior'
}

/** Who speaks: the cue in capitals, without (V.O.), (CONT'D) and other extensions. */
export function cueName(text: string): string {
  return plain(text)
    .replace(/\([^()]*(?:\)|$)/g, '')
    .replace(/[ :^]+$/, '')
    .trim()
}

import type { BlockContent, Run, ScriptKind } from '@core/document/block'
import { cueName, looksLikeHeading } from '@core/document/headings'
import { isAside, normalizeRuns } from '@core/document/runs'
import { isCapitalCue } from '@core/fountain/line'
import { makeBlock } from './formats'
import { keepPrinted, textOfRuns, trimRuns } from './runs'
import { isBracketed, isHeadingText, isTransitionText } from './wording'

// Types the lines of a script that has no indents to go by, from their words alone.

export interface FlushLine {
  runs: Run[]
  /** Whether a blank line stands above it. */
  afterGap: boolean
  /** Whether it is a paragraph of its own, and not one more line of the action above. */
  whole?: boolean
  sceneNumber?: string
}

const NAME = String.raw`[\p{L}\p{N}][\p{L}\p{N}·'’&/、. -]{0,24}?`
const EXTENSIONS = String.raw`(?: ?[(（][^()（）]{1,30}[)）]){0,2}`
/** `名字：台词`, and Korean's name, tab, speech. */
const INLINE_SPEECH = new RegExp(
  String.raw`^((${NAME})${EXTENSIONS})(?: ?[:：]\s*|(?<=[\p{sc=Hangul}\d)])(?:\t| {2})\s*)(?=\S)`,
  'u',
)
const CASELESS_NAME =
  /^(?=.*[\p{sc=Han}\p{sc=Hangul}\p{sc=Katakana}])(?:[^\s.]{1,10}|\p{sc=Hangul}{1,5} [\p{sc=Hangul}\d]{1,5})$/u
/** Labels of a scene's particulars, and narration such as 他说. */
const NOT_A_NAME =
  /^(?:时间|地点|人物|场景|字幕|备注|注|剧名|片名|编剧|作者|出场人物|제목|장소|시간|자막|등장인물|SUPER|TITLE|INSERT|NOTE|CAPTION|CHYRON|SUBTITLE|SFX|VFX)$|.[道说說曰云问問]$/
const CUE_LINE = new RegExp(`^${NAME}${EXTENSIONS}$`, 'u')

/** Makes a typist that knows who speaks in these lines. `cuesAreKnown` says that cues in capitals were found already. */
export function flushTypist(
  all: readonly FlushLine[],
  cuesAreKnown = false,
): (lines: readonly FlushLine[]) => BlockContent[] {
  const counts = new Map<string, number>()
  for (const line of all) {
    const text = textOfRuns(line.runs).trim()
    const name = INLINE_SPEECH.exec(text)?.[2] ?? (CUE_LINE.test(text) ? cueName(text) : undefined)
    if (name) counts.set(name, (counts.get(name) ?? 0) + 1)
  }
  const recurs = (name: string) => (counts.get(name) ?? 0) > 1

  const inlineSpeech = (text: string): RegExpExecArray | undefined => {
    const match = INLINE_SPEECH.exec(text)
    const name = match?.[2]
    if (!match || !name || NOT_A_NAME.test(name) || text.startsWith('//', match[0].length)) return undefined
    const isName = CASELESS_NAME.test(name) || (!cuesAreKnown && isCapitalCue(name) && recurs(name))
    return isName ? match : undefined
  }

  const isCue = (text: string, line: FlushLine, next: FlushLine | undefined): boolean => {
    const below = next ? textOfRuns(next.runs).trim() : ''
    if (!below || !CUE_LINE.test(text) || looksLikeHeading(below)) return false
    const name = cueName(text)
    if (CASELESS_NAME.test(name)) return !next!.afterGap && (recurs(name) || isBracketed(below))
    if (cuesAreKnown || !isCapitalCue(text) || (name.endsWith('.') && !recurs(name))) return false
    return (
      recurs(name) || isBracketed(below) || name !== text || (line.afterGap && !next!.afterGap) || /^\S+$/.test(name)
    )
  }

  return (lines) => {
    const blocks: { kind: ScriptKind; runs: Run[]; number?: string }[] = []
    const add = (kind: ScriptKind, runs: Run[], number?: string) => blocks.push({ kind, runs, number })
    const runOn = (kind: ScriptKind, line: FlushLine, runs: Run[]) => {
      const last = blocks.at(-1)
      if (last?.kind !== kind || line.afterGap || line.whole) add(kind, [...runs])
      else for (const run of [{ text: '\n' }, ...runs]) last.runs.push(run)
    }
    // Only where blank lines end speeches can a speech take a second line.
    const hasGaps = lines.some((line, index) => index > 0 && line.afterGap)
    let underCue = false
    lines.forEach((line, index) => {
      const runs = trimRuns(line.runs)
      const text = textOfRuns(runs)
      const awaitsWords = underCue && blocks.at(-1)?.kind !== 'dialogue'
      const speech = awaitsWords ? undefined : inlineSpeech(text)
      underCue &&= awaitsWords || (!line.afterGap && (hasGaps || isBracketed(text)))
      if (isHeadingText(text) || /^。\p{L}/u.test(text)) {
        add('scene_heading', keepPrinted(runs, text.startsWith('。') ? 1 : 0), line.sceneNumber)
        underCue = false
      } else if (speech) {
        for (const [kind, part] of splitSpeech(runs, speech)) add(kind, part)
        underCue = false
      } else if (underCue) {
        if (isBracketed(text)) add('parenthetical', runs)
        else runOn('dialogue', line, runs)
      } else if (isTransitionText(text) && !cuesAreKnown) add('transition', runs)
      else if (isCue(text, line, lines[index + 1])) {
        add('character', runs)
        underCue = true
      } else runOn('action', line, line.runs)
    })
    return blocks.map(({ kind, runs, number }) => makeBlock(kind, normalizeRuns(runs), { number }))
  }
}

function splitSpeech(runs: Run[], match: RegExpExecArray): [ScriptKind, Run[]][] {
  const printed = runs.filter((run) => !isAside(run))
  const start = match[0].length
  const [whole = '', manner = ''] = /^([(（][^()（）]*[)）])\s*(?=\S)/.exec(match.input.slice(start)) ?? []
  const parts: [ScriptKind, Run[]][] = [['character', keepPrinted(printed, 0, match[1]!.length)]]
  if (manner) parts.push(['parenthetical', keepPrinted(printed, start, start + manner.length)])
  return [...parts, ['dialogue', keepPrinted(runs, start + whole.length)]]
}

import type { ScriptKind } from '@core/document/block'
import { looksLikeHeading } from '@core/document/headings'
import { isCapitalCue } from '@core/fountain/line'

// What a line's words say about its kind, for files that do not name kinds.

const LONGEST_HEADING = 150

/** French and Latin sentences may open with "Est" or "Ext", but they end with a stop. */
export function isHeadingText(text: string): boolean {
  if (text.length > LONGEST_HEADING || !looksLikeHeading(text)) return false
  return isCapitalCue(text) || !/^est\b|[.!?]$/i.test(text) || /^S ?#/i.test(text)
}

export function isTransitionText(text: string): boolean {
  if (/^(?:淡入|淡出|叠化|切至|切换|闪回|闪白|黑场)[。：:]?$/.test(text)) return true
  return /TO:$|^(?:FADE (?:OUT|TO BLACK)|CUT TO BLACK)[.:]?$/.test(text) && isCapitalCue(text)
}

export function isBracketed(text: string): boolean {
  return /^[(（][^)）]*[)）]$/.test(text)
}

export function centeredKind(text: string): ScriptKind {
  if (/^END OF (?:ACT|TEASER|COLD OPEN|TAG|PILOT|EPISODE|SHOW)|^END (?:ACT|TEASER)/.test(text)) return 'act_end'
  return /^(?:ACT [\p{L}\d]+|TEASER|COLD OPEN(?:ING)?|TAG)$/u.test(text) ? 'act_start' : 'centered'
}

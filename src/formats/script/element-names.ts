import type { ScriptKind } from '@core/document/block'

/** Final Draft's name for each kind that has paragraph settings. Word styles get the same names. */
export const ELEMENT_NAMES = {
  general: 'General',
  scene_heading: 'Scene Heading',
  action: 'Action',
  character: 'Character',
  parenthetical: 'Parenthetical',
  dialogue: 'Dialogue',
  transition: 'Transition',
  shot: 'Shot',
  cast_list: 'Cast List',
  act_start: 'New Act',
  act_end: 'End of Act',
  lyrics: 'Lyrics',
} satisfies Partial<Record<ScriptKind, string>>

export type ElementKind = keyof typeof ELEMENT_NAMES

const OTHER_NAMES: [RegExp, ScriptKind][] = [
  [/^(?:slug(?:line)?|scene(?:header|head|title)?|场景标题|장면제목)$/, 'scene_heading'],
  [/^(?:(?:scene)?(?:description|action)|stagedirections?|动作|지문)$/, 'action'],
  [/^(?:charactername|charactercue|speaker|角色|人物|인물)$/, 'character'],
  [/^(?:parenthe(?:sis|ses|ticals)|wryly)$/, 'parenthetical'],
  [/^(?:dialog|对白|台词|대사)$/, 'dialogue'],
  [/^(?:lyric|singing|song)$/, 'lyrics'],
  [/^(?:trans(?:ition)?(?:in|out|s)|转场)$/, 'transition'],
  [/^(?:act|coldopen(?:ing)?|teaser(?:actone)?|actstart)$/, 'act_start'],
  [/^(?:endact|actend|act(?:scene)?break)$/, 'act_end'],
  [/^cent(?:er|r)ed$/, 'centered'],
  [/^(?:outline\d+|section\d*|sequence)$/, 'section'],
  [/^(?:summary|synopsis|outlinebody)$/, 'synopsis'],
  [/^normaltext$/, 'general'],
]

const squeeze = (name: string) => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '')
const STANDARD = new Map(Object.entries(ELEMENT_NAMES).map(([kind, name]) => [squeeze(name), kind as ElementKind]))

/** The kind whose standard name this is, in any case and spacing. */
export function standardKind(name: string): ElementKind | undefined {
  return STANDARD.get(squeeze(name))
}

/** The kind that a paragraph type or style name of any program stands for. */
export function kindNamed(name: string): ScriptKind | undefined {
  const squeezed = squeeze(name)
  return STANDARD.get(squeezed) ?? OTHER_NAMES.find(([pattern]) => pattern.test(squeezed))?.[1]
}

export function sectionLevel(name: string): number {
  return Number(/[1-9]/.exec(name)?.[0] ?? 1)
}

import type { CharacterReport, ScriptReport } from '@core/reports/script-report'

/** By rank, three steps round the wheel each time, so that the eight leads all differ and neighbours differ most. */
export function characterHue({ characters }: ScriptReport, character: CharacterReport): number {
  return 5 + characters.indexOf(character) * 3
}

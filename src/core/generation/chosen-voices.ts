import type * as Y from 'yjs'
import { nameKey } from '../project/bible/entity'

/** Stands for whoever reads headings and action. */
export const NARRATOR = ''

function voiceMap(project: Y.Doc): Y.Map<string> {
  return project.getMap('voices')
}

/** The voices that the writers chose for one speech model, by the `nameKey` of the speaker. */
export function readVoices(project: Y.Doc, modelId: string): Record<string, string> {
  const prefix = `${modelId}\n`
  const own = [...voiceMap(project)].filter(([key]) => key.startsWith(prefix))
  return Object.fromEntries(own.map(([key, voice]) => [key.slice(prefix.length), voice]))
}

/** A renamed character sounds as before, in every model. Cues that keep the old name keep their voice too. */
export function passOnVoices(project: Y.Doc, from: string, to: string): void {
  for (const [key, voice] of voiceMap(project).entries()) {
    const [modelId, speaker] = key.split('\n')
    if (speaker === nameKey(from)) chooseVoice(project, modelId!, to, voice)
  }
}

/** Without `voice`, the speaker gets one by default again. */
export function chooseVoice(project: Y.Doc, modelId: string, speaker: string, voice: string | undefined): void {
  const key = `${modelId}\n${nameKey(speaker)}`
  if (voice) voiceMap(project).set(key, voice)
  else voiceMap(project).delete(key)
}

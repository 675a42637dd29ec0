import type { StoryboardSheets } from '@formats/pdf/write-storyboard'
import type { Progress } from './task'

export async function storyboardPdf(sheets: StoryboardSheets, onProgress: Progress): Promise<Uint8Array> {
  const { writeStoryboardPdf } = await import('@formats/pdf/write-storyboard')
  return writeStoryboardPdf(sheets, onProgress)
}

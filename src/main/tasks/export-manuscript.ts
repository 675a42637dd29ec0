import { indexOf } from '@core/document/block-index'
import type { Manuscript } from '@core/document/manuscript'
import { replay } from '@core/document/replay'
import type { Part } from '@core/project/parts'
import type { ProjectInfo } from '@core/project/project-info'
import { snapshotOf } from '@core/project/version'
import type { WriteOptions } from '@formats/format'
import { writeManuscript } from '@formats/write'

/** One episode, or all the chapters of a novel, as Yjs updates: reading those is the slow part. */
export interface ExportSource {
  info: ProjectInfo
  parts: (Part & { updates: Uint8Array[] })[]
}

export function exportManuscript(
  { source, format, options }: { source: ExportSource; format: string; options?: Omit<WriteOptions, 'onProgress'> },
  onProgress: (done: number) => void,
): Promise<Uint8Array> {
  return writeManuscript(manuscriptOf(source), format, { ...options, onProgress })
}

function manuscriptOf({ info, parts }: ExportSource): Manuscript {
  if (info.type !== 'novel') return { type: 'screenplay', screenplay: snapshotOf(replay(parts[0]!.updates)) }
  const read = parts.map(({ title, frontMatter, updates }) => ({
    title,
    frontMatter,
    blocks: indexOf(replay(updates)).blocks,
  }))
  return {
    type: 'novel',
    novel: {
      title: info.title,
      author: info.author,
      language: info.language,
      frontMatter: read.filter((part) => part.frontMatter).flatMap((part) => part.blocks),
      chapters: read.filter((part) => !part.frontMatter),
    },
  }
}

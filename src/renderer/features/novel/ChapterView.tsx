import { novelMessages as m } from '@core/i18n/messages/novel'
import { listParts, type Part } from '@core/project/parts'
import { readProjectInfo } from '@core/project/project-info'
import { ArrowRight } from 'lucide-react'
import { type CSSProperties, useRef } from 'react'
import { useCommand } from '../../data/commands'
import type { DocumentLink } from '../../data/document-link'
import { useDocument, useDocValue } from '../../data/documents'
import { useLocale, useTranslate } from '../../data/locale'
import { openPlace, type WorkspaceProps } from '../../data/navigation'
import { partName } from '../../data/part-name'
import { useStore } from '../../data/store'
import { useEditor } from '../../editor/use-editor'
import { Button } from '../../ui/Button'
import { addPart } from '../../ui/PartList'
import { ChapterHead } from './ChapterHead'
import { focusMode, typewriterMode } from './modes'
import styles from './prose.module.css'
import { setUpProse } from './set-up-prose'
import { useProseCommands } from './use-prose-commands'

export function ChapterView({ projectId, partId }: WorkspaceProps) {
  const project = useDocument(projectId, projectId)
  const link = useDocument(projectId, partId)
  return project && link ? <ChapterPage key={partId} project={project} link={link} /> : <div className={styles.desk} />
}

function ChapterPage({ project, link }: { project: DocumentLink; link: DocumentLink }) {
  const t = useTranslate()
  const locale = useLocale()
  const { projectId } = link
  const { language = locale } = useDocValue(project.doc, readProjectInfo)
  const parts = useDocValue(project.doc, listParts)
  const readOnly = useStore(link.readOnly)
  const paper = useRef<HTMLDivElement>(null)
  const editor = useEditor(paper, link, { surface: 'prose', label: t(m.chapterText), setUp: setUpProse })
  const at = parts.findIndex(({ id }) => id === link.documentId)
  const [previous, part, next] = [parts[at - 1], parts[at], parts[at + 1]]
  const turnTo = (other?: Part) => openPlace({ projectId, partId: other?.id })

  useProseCommands(editor, readOnly)
  useCommand('chapter.new', () => addPart(projectId, at + 1), !readOnly)
  useCommand('go.nextChapter', () => turnTo(next), next !== undefined)
  useCommand('go.previousChapter', () => turnTo(previous), previous !== undefined)

  return (
    <div
      className={styles.desk}
      data-desk
      data-focus-mode={useStore(focusMode) || undefined}
      data-typewriter={useStore(typewriterMode) || undefined}
    >
      <div className={styles.page}>
        {part && <ChapterHead project={project} part={part} language={language} onDone={() => editor?.focus()} />}
        <div
          ref={paper}
          data-paper
          lang={language}
          className={styles.paper}
          style={{ '--placeholder': JSON.stringify(readOnly ? '' : t(m.startWriting)) } as CSSProperties}
        />
        {next && (
          <footer className={styles.foot}>
            <Button variant="quiet" onPress={() => turnTo(next)}>
              <span className="visually-hidden">{t(m.nextChapter)} </span>
              <span className={styles.nextName}>{partName(t, 'novel', next)}</span>
              <ArrowRight />
            </Button>
          </footer>
        )}
      </div>
    </div>
  )
}

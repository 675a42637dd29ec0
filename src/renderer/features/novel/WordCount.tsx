import { countWords } from '@core/document/word-count'
import { dayOf } from '@core/i18n/local-day'
import { novelMessages as m } from '@core/i18n/messages/novel'
import { readProjectInfo } from '@core/project/project-info'
import { Focus } from 'lucide-react'
import { useState } from 'react'
import { useCommand } from '../../data/commands'
import type { DocumentLink } from '../../data/document-link'
import { useDocument, useDocValue } from '../../data/documents'
import { useTranslate } from '../../data/locale'
import type { WorkspaceProps } from '../../data/navigation'
import { useStore } from '../../data/store'
import { useActiveEditor, useEditorValue } from '../../editor/active-editor'
import type { Editor } from '../../editor/editor'
import { Button, CommandButton } from '../../ui/Button'
import { Popover } from '../../ui/Popover'
import { useChapterCounts, useToday, useWritingDays } from './counts'
import { focusMode } from './modes'
import { Progress } from './Progress'
import styles from './progress.module.css'

const selectedWords = (editor: Editor) => (editor.state.selection.empty ? 0 : countWords(editor.selection.text))

/** The chapter's length, which opens the counts and the daily goal, and the switch for focus mode. */
export function WordCount({ projectId, partId }: WorkspaceProps) {
  const project = useDocument(projectId, projectId)
  const isFocused = useStore(focusMode)
  return (
    <>
      {project && <CountButton project={project} partId={partId} />}
      <CommandButton command="view.focus" icon={Focus} aria-pressed={isFocused} className={styles.focus} />
    </>
  )
}

function CountButton({ project, partId }: { project: DocumentLink; partId: string }) {
  const t = useTranslate()
  const { dailyGoal } = useDocValue(project.doc, readProjectInfo)
  const count = useChapterCounts(project.projectId)?.[partId]?.words
  const days = useWritingDays(project.projectId)
  const some = useEditorValue(useActiveEditor(), selectedWords)
  const [isOpen, setOpen] = useState(false)
  const today = useToday()
  useCommand('novel.progress', () => setOpen(true))
  if (count === undefined) return null

  const trigger = (
    <Button variant="quiet" className={styles.count}>
      {dailyGoal ? <Ring done={(days[dayOf(today)] ?? 0) / dailyGoal} /> : null}
      {some ? t(m.wordsOf, { some, count }) : t(m.wordCount, { count })}
    </Button>
  )
  return (
    <Popover label={t(m.progress)} trigger={trigger} placement="bottom end" isOpen={isOpen} onOpenChange={setOpen}>
      <Progress project={project} partId={partId} today={today} />
    </Popover>
  )
}

function Ring({ done }: { done: number }) {
  return (
    <svg viewBox="0 0 16 16" aria-hidden className={styles.ring} data-met={done >= 1 || undefined}>
      <circle cx="8" cy="8" r="6" />
      <circle cx="8" cy="8" r="6" pathLength="1" strokeDasharray={`${Math.max(0, done)} 1`} />
    </svg>
  )
}

import { novelMessages as m } from '@core/i18n/messages/novel'
import { type Part, type PartFields, partsOf } from '@core/project/parts'
import { ChevronRight } from 'lucide-react'
import { type KeyboardEvent, useId, useRef } from 'react'
import { Button } from 'react-aria-components/Button'
import { flushSync } from 'react-dom'
import { useCommand } from '../../data/commands'
import type { DocumentLink } from '../../data/document-link'
import { useTranslate } from '../../data/locale'
import { partName } from '../../data/part-name'
import { rememberedStore, useStore } from '../../data/store'
import { SharedText } from '../../ui/SharedText'
import styles from './prose.module.css'

const outlineShown = rememberedStore('chapter-outline', false)

interface ChapterHeadProps {
  project: DocumentLink
  part: Part
  language: string
  /** Takes the writer back to the text. */
  onDone: () => void
}

/** A chapter's title and its outline, above its text. */
export function ChapterHead({ project, part, language, onDone }: ChapterHeadProps) {
  const t = useTranslate()
  const readOnly = useStore(project.readOnly)
  const isShown = useStore(outlineShown)
  const outline = useRef<HTMLDivElement>(null)
  const outlineId = useId()
  const write = (changes: Partial<PartFields>) => partsOf(project.doc).update(part.id, changes)
  const title = () => partsOf(project.doc).get(part.id)?.title ?? ''
  const leaveOn =
    (...keys: string[]) =>
    (event: KeyboardEvent) => {
      if (!keys.includes(event.key) || event.nativeEvent.isComposing) return
      event.preventDefault()
      onDone()
    }
  const openOutline = () => {
    flushSync(() => outlineShown.set(true))
    outline.current?.querySelector('textarea')?.focus()
  }
  useCommand('chapter.outline', openOutline)

  return (
    <header className={styles.head}>
      <div lang={language} onKeyDownCapture={leaveOn('Enter', 'Escape')}>
        <SharedText
          link={project}
          label={t(m.chapterTitle)}
          hideLabel
          oneLine
          className={styles.title}
          maxLength={300}
          standIn={partName(t, 'novel', { ...part, title: '' })}
          read={title}
          write={(text) => write({ title: text })}
          onBlur={() => readOnly || write({ title: title().trim() })}
        />
      </div>
      <Button
        className={styles.disclosure}
        aria-label={t(m.outline)}
        aria-expanded={isShown}
        aria-controls={outlineId}
        onPress={() => (isShown ? outlineShown.set(false) : openOutline())}
      >
        <ChevronRight />
        <span>{(!isShown && part.outline) || t(m.outline)}</span>
      </Button>
      <div ref={outline} id={outlineId} hidden={!isShown} onKeyDownCapture={leaveOn('Escape')}>
        <SharedText
          link={project}
          label={t(m.outline)}
          hideLabel
          placeholder={t(m.outlineHint)}
          className={styles.outline}
          read={() => partsOf(project.doc).get(part.id)?.outline ?? ''}
          write={(text) => write({ outline: text })}
        />
      </div>
    </header>
  )
}

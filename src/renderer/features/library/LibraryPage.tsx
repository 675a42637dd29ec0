import { commandMessages } from '@core/i18n/messages/commands'
import { libraryMessages as m } from '@core/i18n/messages/library'
import { Feather, FileDown, Plus, SearchX } from 'lucide-react'
import { useEffect, useRef, useState } from 'react'
import { runCommand } from '../../data/commands'
import { useTranslate } from '../../data/locale'
import { openPlace } from '../../data/navigation'
import { useOperation } from '../../data/operations'
import { ErrorBanner } from '../../ui/Banner'
import { Button } from '../../ui/Button'
import { EmptyState } from '../../ui/EmptyState'
import { Page } from '../../ui/Page'
import { SearchField } from '../../ui/SearchField'
import styles from './library.module.css'
import type { Project } from './project-kinds'
import { ProjectCard } from './ProjectCard'

export function LibraryPage() {
  const t = useTranslate()
  const [query, setQuery] = useState('')
  const { data, error, isPlaceholderData } = useOperation('list_library', { query }, ['projects'], {
    keepPrevious: true,
  })
  const projects = data?.projects.filter((project) => !project.trashed_at)
  const openFirst = () => !isPlaceholderData && projects?.[0] && openPlace({ projectId: projects[0].project_id })

  const actions = (
    <>
      <SearchField
        label={t(m.search)}
        value={query}
        onChange={setQuery}
        onSubmit={openFirst}
        className={styles.search}
      />
      <Button onPress={() => runCommand('file.import')}>{t(commandMessages.import)}</Button>
      <Button variant="primary" icon={Plus} onPress={() => runCommand('project.new')}>
        {t(m.newProject)}
      </Button>
    </>
  )
  return (
    <Page wide title={t(commandMessages.library)} actions={actions}>
      <ErrorBanner error={error} />
      {projects?.length === 0 && !isPlaceholderData && (
        <EmptyState icon={query ? SearchX : Feather} text={query ? t(m.noMatch, { query }) : t(m.empty)} />
      )}
      {!!projects?.length && <Shelf projects={projects} />}
      <p className={styles.dropHint}>
        <FileDown />
        {t(m.dropHint)}
      </p>
    </Page>
  )
}

const BATCH = 24

/** Draws more covers as its last one comes into view, so that a large library opens as fast as a small one. */
function Shelf({ projects }: { projects: Project[] }) {
  const list = useRef<HTMLUListElement>(null)
  const [count, setCount] = useState(BATCH)
  useEffect(() => {
    if (count >= projects.length) return
    const observer = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && setCount(count + BATCH),
    )
    observer.observe(list.current!.lastElementChild!)
    return () => observer.disconnect()
  }, [count, projects])
  return (
    <ul ref={list} className={styles.shelf}>
      {projects.slice(0, count).map((project) => (
        <ProjectCard key={project.project_id} project={project} />
      ))}
    </ul>
  )
}

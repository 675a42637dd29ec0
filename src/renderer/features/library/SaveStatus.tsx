import { hasRole } from '@core/access/permissions'
import { frameMessages as m } from '@core/i18n/messages/frame'
import { useEffect, useState } from 'react'
import { savedStore } from '../../data/document-link'
import { useTranslate } from '../../data/locale'
import type { WorkspaceProps } from '../../data/navigation'
import { useOperation } from '../../data/operations'
import styles from './library.module.css'
import { useProject } from './use-project'

/** "Saved" goes with the first key and comes back only in a pause, so that it neither lies nor flickers. */
const PAUSE_MS = 500

export function SaveStatus({ projectId }: WorkspaceProps) {
  const t = useTranslate()
  const project = useProject(projectId)
  const failing = useOperation('get_storage_status', {}, ['storage']).data?.failure !== undefined
  const [saved, setSaved] = useState(savedStore.get)
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined
    const follow = () => {
      clearTimeout(timer)
      if (savedStore.get()) timer = setTimeout(() => setSaved(true), PAUSE_MS)
      else setSaved(false)
    }
    follow()
    const unsubscribe = savedStore.subscribe(follow)
    return () => {
      clearTimeout(timer)
      unsubscribe()
    }
  }, [])

  const atRest = project && !hasRole(project.role, 'editor') ? m.readOnly : m.saved
  return (
    <span className={styles.saveStatus} data-widest={t(m.saving)} data-failing={failing || undefined}>
      {t(failing ? m.notSaved : saved ? atRest : m.saving)}
    </span>
  )
}

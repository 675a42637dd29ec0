import { frameMessages as m } from '@core/i18n/messages/frame'
import { ChevronLeft } from 'lucide-react'
import { Button } from 'react-aria-components/Button'
import { useTranslate } from '../data/locale'
import { type ProjectRoute, routeStore } from '../data/navigation'
import { useOperation } from '../data/operations'
import { classNames } from '../ui/class-names'
import styles from './frame.module.css'

/** The way back from an errand, such as signing in, to the very view that the writer left. */
export function BackToProject({ route }: { route: ProjectRoute }) {
  const t = useTranslate()
  const project = useOperation('list_library', { project_id: route.projectId }, ['projects']).data?.projects[0]
  if (!project || project.trashed_at) return null
  return (
    <Button className={classNames(styles.link, styles.back)} onPress={() => routeStore.set(route)}>
      <ChevronLeft />
      <span>{t(m.backTo, { title: project.title })}</span>
    </Button>
  )
}

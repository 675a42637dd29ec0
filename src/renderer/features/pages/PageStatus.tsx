import { COMMANDS } from '@core/commands/table'
import { pageMessages as m } from '@core/i18n/messages/pages'
import { BookText } from 'lucide-react'
import { runCommand } from '../../data/commands'
import { useTranslate } from '../../data/locale'
import { useStore } from '../../data/store'
import { Button, CommandButton } from '../../ui/Button'
import { Tooltip } from '../../ui/Tooltip'
import { currentPage } from './current-page'
import styles from './dialogs.module.css'

export function PageStatus() {
  const t = useTranslate()
  const page = useStore(currentPage)
  if (!page) return null
  return (
    <>
      <Tooltip label={t(m.goToPage)} keys={COMMANDS['go.page'].keys}>
        <Button variant="quiet" className={styles.status} onPress={() => runCommand('go.page')}>
          {t(m.pageOf, page)}
        </Button>
      </Tooltip>
      <CommandButton command="script.titlePage" icon={BookText} />
    </>
  )
}

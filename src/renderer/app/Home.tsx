import { COMMANDS } from '@core/commands/table'
import { frameMessages as m } from '@core/i18n/messages/frame'
import { Search } from 'lucide-react'
import { Button } from 'react-aria-components/Button'
import { runCommand } from '../data/commands'
import { useTranslate } from '../data/locale'
import { openPage, type ProjectRoute } from '../data/navigation'
import { classNames } from '../ui/class-names'
import { Keys } from '../ui/Keys'
import { BackToProject } from './BackToProject'
import styles from './frame.module.css'
import { APP_PAGES } from './pages'
import { Slot } from './Slot'

/** Everything outside a project: a sidebar of pages, and the chosen one. */
export function Home({ pageId, from }: { pageId: string; from?: ProjectRoute }) {
  const t = useTranslate()
  const page = APP_PAGES.find(({ id }) => id === pageId) ?? APP_PAGES[0]
  const links = (foot: boolean) =>
    APP_PAGES.filter((entry) => !!entry.foot === foot).map(({ id, icon: Icon, label }) => (
      <Button key={id} className={styles.link} aria-current={id === page?.id && 'page'} onPress={() => openPage(id)}>
        <Icon />
        {t(label)}
      </Button>
    ))
  return (
    <>
      <header className={styles.topBar} data-pane>
        <span className={styles.wordmark}>Scenaloom</span>
        {from && <BackToProject route={from} />}
        <Button className={classNames(styles.link, styles.search)} onPress={() => runCommand('view.palette')}>
          <Search />
          {t(m.search)}
          <Keys keys={COMMANDS['view.palette'].keys!} />
        </Button>
      </header>
      <div className={styles.panes}>
        <nav aria-label={t(m.navigator)} className={classNames(styles.navigator, styles.sidebar)} data-pane>
          <div>{links(false)}</div>
          <div>{links(true)}</div>
        </nav>
        <main className={styles.desk} data-pane>
          {page && <Slot key={page.id} load={page.load} props={{}} />}
        </main>
      </div>
    </>
  )
}

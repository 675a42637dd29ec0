import { phrase } from '@core/i18n/message'
import { searchMessages as m } from '@core/i18n/messages/search'
import { uiMessages } from '@core/i18n/messages/ui'
import type { Query } from '@core/project/search'
import { Undo2 } from 'lucide-react'
import { useState } from 'react'
import { useTranslate } from '../../data/locale'
import { call, refresh } from '../../data/operations'
import { Store, useStore } from '../../data/store'
import { Button } from '../../ui/Button'
import { showError, toast } from '../../ui/toast'
import { replacementStore } from './query'
import { ReplacementField } from './QueryField'
import styles from './search.module.css'

/** It can be undone also after a look at another tab. */
const lastReplacement = new Store<{ project_id: string; replacement_id: string; count: number } | undefined>(undefined)

interface ProjectReplaceProps {
  projectId: string
  query: Query
  count: number
  /** Whether `count` is that of what the search field holds now. */
  isCurrent: boolean
}

export function ProjectReplace({ projectId: project_id, query, count, isCurrent }: ProjectReplaceProps) {
  const t = useTranslate()
  const last = useStore(lastReplacement)
  const [isBusy, setBusy] = useState(false)

  function run(work: () => Promise<void>) {
    setBusy(true)
    void work()
      .catch(showError)
      .finally(() => {
        refresh('manuscripts')
        setBusy(false)
      })
  }

  async function replace() {
    const done = await call('replace_in_project', { project_id, query, replacement: replacementStore.get() })
    lastReplacement.set({ project_id, ...done })
  }

  async function undo() {
    lastReplacement.set(undefined)
    toast(phrase(m.undone, await call('undo_replacement', { project_id, replacement_id: last!.replacement_id })))
  }

  return (
    <>
      <div className={styles.replace}>
        <ReplacementField />
        <Button isDisabled={count === 0 || !isCurrent} isPending={isBusy} onPress={() => run(replace)}>
          {count > 0 ? t(m.replaceCount, { count }) : t(m.replace)}
        </Button>
      </div>
      {last?.project_id === project_id ? (
        <div className={styles.note}>
          <output>{t(m.replaced, { count: last.count })}</output>
          <Button variant="quiet" icon={Undo2} isPending={isBusy} onPress={() => run(undo)}>
            {t(uiMessages.undo)}
          </Button>
        </div>
      ) : (
        <p className={styles.note}>{t(m.replaceNote)}</p>
      )}
    </>
  )
}

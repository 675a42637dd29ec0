import { reportMessages as m } from '@core/i18n/messages/reports'
import { type ReactNode, useState } from 'react'
import { useTranslate } from '../../data/locale'
import { Button } from '../../ui/Button'
import styles from './reports.module.css'

/** The head of a long list, and the button that shows the rest. */
export function useFirstFew<Item>(items: readonly Item[], count = 10): [shown: readonly Item[], toggle: ReactNode] {
  const t = useTranslate()
  const [all, setAll] = useState(false)
  if (items.length <= count) return [items, null]
  return [
    all ? items : items.slice(0, count),
    <Button key="toggle" variant="quiet" className={styles.more} onPress={() => setAll(!all)}>
      {all ? t(m.showFewer) : t(m.showAll, { count: items.length })}
    </Button>,
  ]
}

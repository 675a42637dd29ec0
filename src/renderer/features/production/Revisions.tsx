import { productionMessages as m } from '@core/i18n/messages/production'
import { nextSet, openSet, startedCount } from '@core/production/revision-sets'
import { FileDown } from 'lucide-react'
import { runCommand } from '../../data/commands'
import { localeStore, useTranslate } from '../../data/locale'
import { useStore } from '../../data/store'
import { Button, IconButton } from '../../ui/Button'
import { Switch } from '../../ui/Toggle'
import { markRevisions } from './actions'
import { productionDialog } from './dialogs'
import styles from './production.module.css'
import type { SectionProps } from './summary'
import { Swatch } from './Swatch'

/** The revision under way, or the way to start one, and those that went before. */
export function Revisions({ link, production, summary, editable }: SectionProps) {
  const t = useTranslate()
  const locale = useStore(localeStore)
  const open = openSet(production)
  const earlier = (production.revisions ?? []).slice(0, startedCount(production)).filter((set) => set !== open)
  const pages = open ? summary.pagesOfSet(open.id) : []
  const set = open ?? nextSet(production, locale)
  return (
    <>
      <div className={styles.card}>
        <h3 className={styles.row}>
          <Swatch color={set.color} />
          <span className={styles.name}>{set.name}</span>
          <span className={styles.note}>{t(open ? m.underWay : m.comesNext)}</span>
        </h3>
        <p className={styles.note}>
          {open ? t(m.pagesOfSet, { count: pages.length, pages: pages.join(', ') }) : t(m.startNote)}
        </p>
        {editable && (
          <div className={styles.cardActions}>
            {open && (
              <Switch
                label={t(m.marking)}
                isSelected={production.activeRevision !== undefined}
                onChange={(on) => markRevisions(link, on)}
              />
            )}
            <Button
              variant="primary"
              onPress={() => (open ? runCommand('production.issue') : markRevisions(link, true))}
            >
              {open ? `${t(m.issueSet, { set: set.name })}…` : t(m.startSet, { set: set.name })}
            </Button>
          </div>
        )}
      </div>
      {earlier.length > 0 && (
        <ul className={styles.list} aria-label={t(m.issued)}>
          {earlier.toReversed().map(({ id, name, color, date }) => (
            <li key={id} className={styles.row}>
              <Swatch color={color} />
              <span className={styles.name}>{name}</span>
              <span className={styles.note}>
                {[date, t(m.pageCount, { count: summary.pagesOfSet(id).length })].filter(Boolean).join(' · ')}
              </span>
              <IconButton
                icon={FileDown}
                label={t(m.exportSet, { set: name })}
                isDisabled={summary.pagesOfSet(id).length === 0}
                onPress={() => productionDialog.set({ name: 'export', what: 'revised', setId: id })}
              />
            </li>
          ))}
        </ul>
      )}
    </>
  )
}

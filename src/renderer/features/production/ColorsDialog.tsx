import type { RevisionSet } from '@core/document/manuscript'
import { productionOf, writeScriptMeta } from '@core/document/stored-meta'
import { productionMessages as m } from '@core/i18n/messages/production'
import { uiMessages } from '@core/i18n/messages/ui'
import { extendedSets, startedCount } from '@core/production/revision-sets'
import { ArrowUp, Plus, X } from 'lucide-react'
import { useState } from 'react'
import { localeStore, useTranslate } from '../../data/locale'
import { Button, IconButton } from '../../ui/Button'
import { Dialog } from '../../ui/Dialog'
import { TextField } from '../../ui/TextField'
import type { DialogProps } from './dialogs'
import styles from './production.module.css'
import { useProduction } from './use-production'

/** From Blue to Tan. */
const FIRST_ROUND = 9

export function ColorsDialog({ link: { doc }, onClose }: DialogProps) {
  const t = useTranslate()
  const production = useProduction(doc)
  const started = startedCount(production)
  const [sets, setSets] = useState(() => {
    const listed = production.revisions ?? []
    return extendedSets(listed, listed.length > started ? 0 : Math.max(FIRST_ROUND, started + 1), localeStore.get())
  })
  const change = (at: number, fields: Partial<RevisionSet>) => setSets(sets.with(at, { ...sets[at]!, ...fields }))
  const save = () => {
    // A co-writer may have started or issued a set meanwhile.
    const live = productionOf(doc)?.revisions?.slice(0, startedCount(productionOf(doc))) ?? []
    const edited = new Map(sets.map(({ id, name, color }) => [id, { id, name: name.trim(), color }]))
    const kept = live.map((set) => ({ ...set, ...edited.get(set.id) }))
    const planned = [...edited.values()].filter(({ id }) => kept.every((set) => set.id !== id))
    writeScriptMeta(doc, { production: { revisions: [...kept, ...planned] } })
    onClose()
  }
  return (
    <Dialog
      size="small"
      title={t(m.colors)}
      onClose={onClose}
      action={{ label: t(uiMessages.save), onAction: save, isDisabled: sets.some(({ name }) => !name.trim()) }}
    >
      <ol className={styles.colors}>
        {sets.map(({ id, name, color }, at) => (
          <li key={id} className={styles.row}>
            <input
              type="color"
              className={styles.colorWell}
              aria-label={t(m.colorOf, { set: name })}
              value={color}
              onChange={(event) => change(at, { color: event.target.value })}
            />
            <TextField
              label={t(m.nameOfSet, { position: at + 1 })}
              hideLabel
              className={styles.name}
              value={name}
              maxLength={40}
              onChange={(typed) => change(at, { name: typed })}
            />
            <IconButton
              icon={ArrowUp}
              label={t(m.moveUp, { set: name })}
              isDisabled={at <= started}
              onPress={() => setSets(sets.toSpliced(at - 1, 2, sets[at]!, sets[at - 1]!))}
            />
            <IconButton
              icon={X}
              label={t(m.removeSet, { set: name })}
              isDisabled={at < started}
              onPress={() => setSets(sets.toSpliced(at, 1))}
            />
          </li>
        ))}
      </ol>
      <div className={styles.buttons}>
        <Button icon={Plus} onPress={() => setSets(extendedSets(sets, sets.length + 1, localeStore.get()))}>
          {t(m.addColor)}
        </Button>
      </div>
    </Dialog>
  )
}

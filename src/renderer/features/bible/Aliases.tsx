import { oneLine } from '@core/document/one-line'
import { bibleMessages as m } from '@core/i18n/messages/bible'
import { entityNamed } from '@core/project/bible/entity'
import { nameProblem } from '@core/project/bible/entity-names'
import { hasContent } from '@core/project/bible/entities'
import { setAlias } from '@core/project/bible/stored-entities'
import { Plus, X } from 'lucide-react'
import { useRef, useState } from 'react'
import { flushSync } from 'react-dom'
import { useTranslate } from '../../data/locale'
import { InlineInput } from '../../ui/InlineInput'
import { toast } from '../../ui/toast'
import { keepUndo } from '../../ui/undo-stack'
import styles from './bible.module.css'
import type { EntryProps } from './entries'

export function Aliases({ link: { doc }, bible, entity, readOnly }: EntryProps) {
  const t = useTranslate()
  const [isAdding, setAdding] = useState(false)
  const button = useRef<HTMLButtonElement>(null)
  const change = (alias: string, present: boolean) => {
    setAlias(doc, entity, alias, present)
    keepUndo(doc, () => setAlias(doc, entity, alias, !present))
  }
  const add = (typed: string) => {
    const alias = oneLine(typed)
    const holder = entityNamed(bible.entities, entity.kind, alias)
    if (!alias || holder === entity) return
    // An entry that only cues have made gives up its scenes. One that was written in would be left with none.
    const merges =
      holder && !hasContent(doc, holder.id) && !bible.relations.some((one) => [one.from, one.to].includes(holder.id))
    const problem = nameProblem(bible, entity.kind, alias, merges ? holder.id : undefined)
    if (problem) toast(problem)
    else change(alias, true)
  }
  const finish = (byKey: boolean) => {
    flushSync(() => setAdding(false))
    if (byKey) button.current?.focus()
  }

  return (
    <div className={styles.aliases}>
      {entity.aliases.map((alias) => (
        <span key={alias} className={styles.alias}>
          {alias}
          {!readOnly && (
            <button
              aria-label={t(m.removeNamed, { name: alias })}
              onClick={() => {
                button.current?.focus()
                change(alias, false)
              }}
            >
              <X />
            </button>
          )}
        </span>
      ))}
      {isAdding ? (
        <InlineInput
          label={t(m.alias)}
          placeholder={t(m.alias)}
          value=""
          className={styles.aliasField}
          onChange={add}
          onDone={finish}
        />
      ) : (
        !readOnly && (
          <button ref={button} className={styles.addAlias} onClick={() => setAdding(true)}>
            <Plus />
            {t(m.addAlias)}
          </button>
        )
      )}
    </div>
  )
}

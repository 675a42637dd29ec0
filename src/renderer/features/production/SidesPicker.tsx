import type { Block } from '@core/document/block'
import type { Scene } from '@core/document/scenes'
import { bibleMessages } from '@core/i18n/messages/bible'
import { productionMessages as m } from '@core/i18n/messages/production'
import { Check } from 'lucide-react'
import { useState } from 'react'
import { ListBox, ListBoxItem } from 'react-aria-components/ListBox'
import { useTranslate } from '../../data/locale'
import styles from './production.module.css'

interface SidesProps {
  scenes: readonly Scene<Block>[]
  chosen: ReadonlySet<string>
  onChange: (ids: ReadonlySet<string>) => void
}

/** Choosing a character chooses the scenes in which they speak, which can then be changed one by one. */
export function SidesPicker({ scenes, chosen, onChange }: SidesProps) {
  const t = useTranslate()
  const [cast, setCast] = useState<ReadonlySet<string>>(new Set())
  const characters = [...new Set(scenes.flatMap((scene) => scene.characters))].sort((a, b) => a.localeCompare(b))
  const scenesWith = (names: ReadonlySet<string>) =>
    new Set(scenes.filter((scene) => scene.characters.some((name) => names.has(name))).map(({ block }) => block.id))
  const chooseCast = (names: ReadonlySet<string>) => {
    const former = scenesWith(cast)
    onChange(new Set([...[...chosen].filter((id) => !former.has(id)), ...scenesWith(names)]))
    setCast(names)
  }
  return (
    <div className={styles.pickers}>
      <Picker
        title={t(bibleMessages.characters)}
        rows={characters.map((id) => ({ id, text: id }))}
        chosen={cast}
        onChange={chooseCast}
      />
      <Picker
        title={t(m.chosenScenes, { count: chosen.size })}
        rows={scenes.map(({ block, number, heading }) => ({
          id: block.id,
          text: `${number} ${heading.toUpperCase()}`,
        }))}
        chosen={chosen}
        onChange={onChange}
      />
    </div>
  )
}

function Picker({
  title,
  rows,
  chosen,
  onChange,
}: Omit<SidesProps, 'scenes'> & { title: string; rows: { id: string; text: string }[] }) {
  return (
    <div className={styles.picker}>
      <h3>{title}</h3>
      <ListBox
        aria-label={title}
        selectionMode="multiple"
        escapeKeyBehavior="none"
        items={rows}
        selectedKeys={chosen}
        onSelectionChange={(keys) =>
          onChange(new Set(keys === 'all' ? rows.map(({ id }) => id) : [...keys].map(String)))
        }
        className={styles.choices}
      >
        {({ id, text }) => (
          <ListBoxItem id={id} textValue={text} className={styles.choice}>
            <Check />
            <span className={styles.name}>{text}</span>
          </ListBoxItem>
        )}
      </ListBox>
    </div>
  )
}

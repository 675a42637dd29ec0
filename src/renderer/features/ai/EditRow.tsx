import type { Message } from '@core/i18n/message'
import { aiMessages as m } from '@core/i18n/messages/ai'
import { editNames } from '@core/i18n/messages/edit-names'
import { elementNames } from '@core/i18n/messages/element-names'
import { lockEffects } from '@core/i18n/messages/lock-effects'
import { projectEditNames } from '@core/i18n/messages/project-edit-names'
import { Locate } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslate } from '../../data/locale'
import { IconButton } from '../../ui/Button'
import styles from './AiPanel.module.css'
import { Diff } from './Diff'
import { ProjectEdit, subjectOf } from './ProjectEdit'
import type { ProposedEdit } from './proposals'

const NAMES: Record<string, Message | undefined> = {
  ...editNames,
  ...projectEditNames,
  replace_text: editNames.replace,
  replace_blocks: editNames.rewrite_line,
  insert_action: editNames.insert,
  insert_blocks: editNames.insert,
  insert_before: editNames.insert,
  insert_after: editNames.insert,
}

interface EditRowProps {
  edit: ProposedEdit
  checkbox?: ReactNode
  isStale?: boolean
  onShow?: () => void
}

export function EditRow({ edit, checkbox, isStale, onShow }: EditRowProps) {
  const t = useTranslate()
  const name = NAMES[edit.op]
  // A model reads a change of element as "[action] …", and the writer by the element's name.
  const worded = (text: string) =>
    edit.op === 'set_block_type'
      ? text.replace(/^\[(\w+)\]/, (_, kind: keyof typeof elementNames) => `[${t(elementNames[kind])}]`)
      : text
  return (
    <li className={styles.edit}>
      <div className={styles.editHeading}>
        {checkbox}
        {name && <span className={styles.op}>{t(name)}</span>}
        <span className={styles.place}>
          {edit.count ? t(m.times, { count: edit.count }) : (edit.scene ?? subjectOf(t, edit))}
        </span>
        {onShow && <IconButton icon={Locate} label={t(m.showOnPage)} onPress={onShow} />}
      </div>
      {edit.op in projectEditNames ? (
        <ProjectEdit edit={edit} />
      ) : edit.op === 'move_scene' ? (
        <p>{edit.before_scene ? t(m.movesBefore, { scene: edit.before_scene }) : t(m.movesLast)}</p>
      ) : (
        <Diff before={worded(edit.before)} after={worded(edit.after)} />
      )}
      {(['omitted_scenes', 'new_scenes', 'new_pages'] as const).map(
        (effect) =>
          edit[effect] && (
            <p key={effect} className={styles.warning}>
              {t(lockEffects[effect], { labels: edit[effect].join(', ') })}
            </p>
          ),
      )}
      {isStale && <p className={styles.warning}>{t(m.noLongerFits)}</p>}
    </li>
  )
}

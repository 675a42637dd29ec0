import type { Grant } from '@core/access/grant'
import { SCOPES } from '@core/access/permissions'
import { connectionMessages as m } from '@core/i18n/messages/connections'
import { paletteMessages } from '@core/i18n/messages/palette'
import { useTranslate } from '../../data/locale'
import { RadioGroup } from '../../ui/Choice'
import { Checkbox, Switch } from '../../ui/Toggle'
import styles from './connections.module.css'
import { useProjects } from './projects'

export const SCOPE_WORDS = {
  'projects:read': [m.read, m.readNote],
  'comments:write': [m.comment, m.commentNote],
  'scripts:write': [m.edit, m.editNote],
  'ai:use': [m.spend, m.spendNote],
} as const

const toggled = <Item,>(items: readonly Item[], item: Item, on: boolean) =>
  on ? [...items, item] : items.filter((other) => other !== item)

/** What an app may do, and in which projects. */
export function GrantFields({ grant, onChange }: { grant: Grant; onChange: (changes: Partial<Grant>) => void }) {
  const t = useTranslate()
  const projects = useProjects()
  const { scopes, projectIds } = grant
  return (
    <>
      <fieldset className={styles.fields}>
        <legend>{t(m.permissions)}</legend>
        {SCOPES.map((scope) => (
          <Checkbox
            key={scope}
            label={t(SCOPE_WORDS[scope][0])}
            description={t(SCOPE_WORDS[scope][1])}
            isSelected={scopes.includes(scope)}
            onChange={(on) => onChange({ scopes: toggled(scopes, scope, on) })}
          />
        ))}
      </fieldset>
      <Switch
        label={t(m.approveOnly)}
        description={t(m.approveOnlyNote)}
        isSelected={grant.approveInAppOnly}
        onChange={(approveInAppOnly) => onChange({ approveInAppOnly })}
      />
      <div className={styles.fields}>
        <RadioGroup
          label={t(paletteMessages.projects)}
          options={[
            { id: 'all', label: t(m.allProjects), description: t(m.allProjectsNote) },
            { id: 'chosen', label: t(m.chosenProjects) },
          ]}
          value={projectIds ? 'chosen' : 'all'}
          onChange={(choice) => onChange({ projectIds: choice === 'all' ? null : [] })}
        />
        {projectIds && (
          <fieldset aria-label={t(m.chosenProjects)} className={styles.chosen}>
            {projects.map(({ project_id, title, hidden_from_apps }) => (
              <Checkbox
                key={project_id}
                label={title}
                description={hidden_from_apps ? t(m.hiddenNote) : undefined}
                isSelected={projectIds.includes(project_id)}
                onChange={(on) => onChange({ projectIds: toggled(projectIds, project_id, on) })}
              />
            ))}
          </fieldset>
        )}
      </div>
    </>
  )
}

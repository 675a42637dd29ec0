import { connectionMessages as m } from '@core/i18n/messages/connections'
import { useTranslate } from '../../data/locale'
import { call } from '../../data/operations'
import { RowGroup, Section, SettingRow } from '../../ui/Page'
import { showError } from '../../ui/toast'
import { Switch } from '../../ui/Toggle'
import { useProjects } from './projects'

export function HiddenProjects() {
  const t = useTranslate()
  const projects = useProjects()
  if (projects.length === 0) return null
  return (
    <Section title={t(m.hiding)} description={t(m.hidingNote)}>
      <RowGroup>
        {projects.map(({ project_id, title, role, hidden_from_apps }) => (
          <SettingRow key={project_id} label={title} description={role !== 'owner' && t(m.ownerOnly)}>
            <Switch
              label={t(m.hideNamed, { title })}
              hideLabel
              isSelected={hidden_from_apps}
              isDisabled={role !== 'owner'}
              onChange={(hidden) => void call('hide_project_from_apps', { project_id, hidden }).catch(showError)}
            />
          </SettingRow>
        ))}
      </RowGroup>
    </Section>
  )
}

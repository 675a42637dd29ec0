import { commandMessages } from '@core/i18n/messages/commands'
import { frameMessages } from '@core/i18n/messages/frame'
import { libraryMessages as m } from '@core/i18n/messages/library'
import { partsOf } from '@core/project/parts'
import { type ProjectInfo, readProjectInfo, writeProjectInfo } from '@core/project/project-info'
import { Share, Trash2 } from 'lucide-react'
import { useState } from 'react'
import type * as Y from 'yjs'
import { runCommand } from '../../data/commands'
import type { DocumentLink } from '../../data/document-link'
import { useDocument, useDocValue } from '../../data/documents'
import { useLocale, useTranslate } from '../../data/locale'
import type { WorkspaceProps } from '../../data/navigation'
import { call } from '../../data/operations'
import { partName } from '../../data/part-name'
import { useStore } from '../../data/store'
import { Button } from '../../ui/Button'
import { RowGroup, Section, SettingRow } from '../../ui/Page'
import { restorePart } from '../../ui/PartList'
import { Select } from '../../ui/Select'
import { SharedText } from '../../ui/SharedText'
import { TextField } from '../../ui/TextField'
import { showError } from '../../ui/toast'
import { Switch } from '../../ui/Toggle'
import styles from './library.module.css'
import type { Project } from './project-kinds'
import { useProject } from './use-project'

const LANGUAGES = ['en', 'en-GB', 'fr', 'es', 'ko', 'zh', 'de', 'it', 'pt', 'nl', 'pl', 'ru', 'sv', 'tr', 'ja']
const UNDETERMINED = 'und'

const allParts = (doc: Y.Doc) => partsOf(doc).all()

export function ProjectDetails({ projectId }: WorkspaceProps) {
  const link = useDocument(projectId, projectId)
  const project = useProject(projectId)
  return link && project && <Details link={link} project={project} />
}

function Details({ link, project }: { link: DocumentLink; project: Project }) {
  const t = useTranslate()
  const { project_id } = project
  const info = useDocValue(link.doc, readProjectInfo)
  const parts = useDocValue(link.doc, allParts)
  const readOnly = useStore(link.readOnly)
  // A project always has a title, but the field may be empty while it is being retyped.
  const [titleDraft, setTitleDraft] = useState<string>()
  const write = (changes: Partial<ProjectInfo>) => writeProjectInfo(link.doc, changes)
  const removed = parts.map((part, index) => ({ ...part, number: index + 1 })).filter((part) => part.removed)

  return (
    <div className={styles.details}>
      <TextField
        label={t(m.title)}
        maxLength={300}
        isReadOnly={readOnly}
        value={titleDraft ?? info.title}
        onChange={(title) => {
          setTitleDraft(title)
          if (title.trim()) write({ title: title.trim() })
        }}
        onBlur={() => setTitleDraft(undefined)}
      />
      <TextField
        label={t(m.author)}
        maxLength={300}
        isReadOnly={readOnly}
        value={info.author ?? ''}
        onChange={(author) => write({ author: author || undefined })}
      />
      <SharedText
        link={link}
        label={t(m.description)}
        maxLength={2000}
        rows={3}
        read={() => readProjectInfo(link.doc).description}
        write={(description) => write({ description })}
      />
      <LanguageField value={info.language} isDisabled={readOnly} onChange={(language) => write({ language })} />
      <hr />
      {info.type !== 'novel' && !(info.series && parts.length > 1) && (
        <Switch
          label={t(m.series)}
          description={t(m.seriesNote)}
          isSelected={info.series}
          isDisabled={readOnly}
          onChange={(series) => write({ series })}
        />
      )}
      <Switch
        label={t(m.hideFromApps)}
        description={t(m.hideFromAppsNote)}
        isSelected={project.hidden_from_apps}
        isDisabled={project.role !== 'owner'}
        onChange={(hidden) => void call('hide_project_from_apps', { project_id, hidden }).catch(showError)}
      />
      {removed.length > 0 && !readOnly && (
        <Section title={t(m.removed)}>
          <RowGroup>
            {removed.map((part) => (
              <SettingRow key={part.id} label={partName(t, info.type, part)}>
                <Button onPress={() => void restorePart(project_id, part.id).catch(showError)}>
                  {t(frameMessages.restore)}
                </Button>
              </SettingRow>
            ))}
          </RowGroup>
        </Section>
      )}
      <hr />
      <div className={styles.buttons}>
        <Button icon={Share} onPress={() => runCommand('file.export')}>
          {t(commandMessages.export)}
        </Button>
        <Button variant="quiet" icon={Trash2} onPress={() => runCommand('project.trash')}>
          {t(commandMessages.moveToTrash)}
        </Button>
      </div>
    </div>
  )
}

function LanguageField({
  value = UNDETERMINED,
  isDisabled,
  onChange,
}: {
  value?: string
  isDisabled: boolean
  onChange: (tag?: string) => void
}) {
  const t = useTranslate()
  const locale = useLocale()
  const names = new Intl.DisplayNames(locale, { type: 'language', languageDisplay: 'standard' })
  // French and Spanish write a language's name in lower case, except at the head of an entry.
  const nameOf = (id: string) => names.of(id)!.replace(/^./, (first) => first.toLocaleUpperCase(locale))
  const known = LANGUAGES.map((id) => ({ id, label: nameOf(id) })).toSorted((a, b) =>
    a.label.localeCompare(b.label, locale),
  )
  // An imported file may name any language, or something that is no language tag at all.
  const own = value === UNDETERMINED || LANGUAGES.includes(value) ? [] : [{ id: value, label: value }]
  return (
    <Select
      label={t(m.textLanguage)}
      options={[{ id: UNDETERMINED, label: t(m.notSet) }, ...own, ...known]}
      value={value}
      isDisabled={isDisabled}
      onChange={(tag) => onChange(tag === UNDETERMINED ? undefined : tag)}
    />
  )
}

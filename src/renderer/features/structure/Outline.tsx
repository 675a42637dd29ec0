import { structureMessages as m } from '@core/i18n/messages/structure'
import { readOutline, writeOutline } from '@core/project/outlines'
import { readProjectInfo } from '@core/project/project-info'
import type { ComponentType } from 'react'
import type { CardProps } from '../../data/board'
import type { DocumentLink } from '../../data/document-link'
import { useDocument, useDocValue } from '../../data/documents'
import { useTranslate } from '../../data/locale'
import type { WorkspaceProps } from '../../data/navigation'
import { Page, Section } from '../../ui/Page'
import { SharedText } from '../../ui/SharedText'
import { useUndoStack } from '../../ui/undo-stack'
import { BeatSheet } from './BeatSheet'
import { EpisodeSelect } from './EpisodeSelect'
import styles from './outline.module.css'

export function Outline({ Items, ...workspace }: WorkspaceProps & { Items: ComponentType<CardProps> }) {
  const t = useTranslate()
  const { projectId, partId } = workspace
  const link = useDocument(projectId, projectId)
  const part = useDocument(projectId, partId)
  useUndoStack()
  if (!link || !part) return null
  return (
    <Page title={t(m.outline)} actions={<EpisodeSelect {...workspace} project={link.doc} />}>
      <Outlines link={link} partId={partId} />
      <BeatSheet workspace={workspace} link={link} part={part.doc} Items={Items} />
    </Page>
  )
}

function Outlines({ link, partId }: { link: DocumentLink; partId: string }) {
  const t = useTranslate()
  const { series } = useDocValue(link.doc, readProjectInfo)
  const outline = (id: string | undefined, label: string, placeholder: string) => (
    <Section title={label}>
      <SharedText
        link={link}
        label={label}
        hideLabel
        placeholder={placeholder}
        className={styles.outline}
        read={() => readOutline(link.doc, id)}
        write={(text) => writeOutline(link.doc, id, text)}
      />
    </Section>
  )
  return (
    <>
      {outline(undefined, t(m.storyOutline), t(m.storyHint))}
      {series && outline(partId, t(m.episodeOutline), t(m.whatHappens))}
    </>
  )
}

import { type Message, phrase } from '@core/i18n/message'
import { backupMessages } from '@core/i18n/messages/backups'
import { commandMessages } from '@core/i18n/messages/commands'
import { transferMessages as m } from '@core/i18n/messages/transfer-dialogs'
import { useState } from 'react'
import { useTranslate } from '../../data/locale'
import { call, useOperation } from '../../data/operations'
import { partName } from '../../data/part-name'
import { rememberedStore, useStore } from '../../data/store'
import { RadioGroup } from '../../ui/Choice'
import { Dialog } from '../../ui/Dialog'
import { Select } from '../../ui/Select'
import { TextField } from '../../ui/TextField'
import { showError, toast } from '../../ui/toast'
import { ExportLosses } from './ExportLosses'
import { fileName } from './import-files'
import type { Project } from './project-kinds'

const WHOLE_PROJECT = '.scenaloom'

/** In the order that they are offered. Main says which of them a project can be written in. */
const FORMATS: Record<string, { name: string; note: Message }> = {
  '.pdf': { name: 'PDF', note: m.pdfNote },
  '.fdx': { name: 'Final Draft', note: m.fdxNote },
  '.docx': { name: 'Word', note: m.docxNote },
  '.epub': { name: 'EPUB', note: m.epubNote },
  '.fountain': { name: 'Fountain', note: m.plainNote },
  '.md': { name: 'Markdown', note: m.plainNote },
  '.txt': { name: 'TXT', note: m.plainNote },
  '.json': { name: 'JSON', note: m.jsonNote },
  [WHOLE_PROJECT]: { name: 'Scenaloom', note: backupMessages.projectFileNote },
}

const lastFormats = rememberedStore<Record<string, string>>('export-formats', {})

export function ExportDialog({ project, partId, onClose }: { project: Project; partId?: string; onClose: () => void }) {
  const t = useTranslate()
  const { project_id, series } = project
  const type = project.type === 'novel' ? 'novel' : 'screenplay'
  const writable = useOperation('list_formats', {}, []).data?.writable[type]
  const parts = useOperation('list_parts', { project_id }, ['projects'], { enabled: type === 'screenplay' }).data?.parts
  const [episodeId, setEpisodeId] = useState(partId)
  const [watermark, setWatermark] = useState('')
  const remembered = useStore(lastFormats)
  if (!writable || (series && !parts)) return null

  const formats = Object.entries(FORMATS).filter(([extension]) => [...writable, WHOLE_PROJECT].includes(extension))
  const format = formats.find(([extension]) => extension === remembered[type])?.[0] ?? formats[0]?.[0]
  const save = () => {
    if (!format) return
    onClose()
    if (format === WHOLE_PROJECT) return exportProject(project_id)
    const options = format === '.pdf' && watermark.trim() ? { watermark: watermark.trim() } : undefined
    call('export_file', { project_id, episode_id: series ? episodeId : undefined, format, options }).then(
      announceSaved,
      showError,
    )
  }
  return (
    <Dialog
      size="small"
      title={t(m.exportTitle, { title: project.title })}
      onClose={onClose}
      action={{ label: t(commandMessages.export), onAction: save, isDisabled: !format }}
    >
      {series && parts && format !== WHOLE_PROJECT && (
        <Select
          label={t(m.episode)}
          options={parts.map((part) => ({ id: part.part_id, label: partName(t, project.type, part) }))}
          value={episodeId ?? parts[0]?.part_id ?? null}
          onChange={setEpisodeId}
        />
      )}
      <RadioGroup
        label={t(m.format)}
        options={formats.map(([id, { name, note }]) => ({ id, label: name, description: t(note) }))}
        value={format ?? null}
        onChange={(chosen) => lastFormats.set({ ...remembered, [type]: chosen })}
      />
      {type === 'screenplay' && format && format !== WHOLE_PROJECT && (
        <ExportLosses projectId={project_id} episodeId={episodeId ?? parts?.[0]?.part_id} format={format} />
      )}
      {format === '.pdf' && (
        <TextField
          label={t(m.watermark)}
          description={t(m.watermarkNote)}
          maxLength={100}
          value={watermark}
          onChange={setWatermark}
        />
      )}
    </Dialog>
  )
}

export function exportProject(project_id: string): void {
  call('export_project', { project_id }).then((saved) => {
    announceSaved(saved)
    if (saved.missing_assets > 0) toast(phrase(backupMessages.missingAssets, { count: saved.missing_assets }))
  }, showError)
}

export function announceSaved({ paths }: { paths: string[] }): void {
  for (const path of paths) toast(phrase(m.savedAs, { name: fileName(path) }))
}

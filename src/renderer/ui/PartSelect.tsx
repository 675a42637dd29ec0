import type { Part } from '@core/project/parts'
import { useTranslate } from '../data/locale'
import { openPlace, type WorkspaceProps } from '../data/navigation'
import { partName } from '../data/part-name'
import { Select } from './Select'

interface PartSelectProps extends WorkspaceProps {
  label: string
  parts: readonly Part[]
}

/** Turns to another episode or chapter, in the same view. */
export function PartSelect({ projectId, partId, projectType, label, parts }: PartSelectProps) {
  const t = useTranslate()
  return (
    <Select
      label={label}
      hideLabel
      options={parts.map((part) => ({ id: part.id, label: partName(t, projectType, part) }))}
      value={partId}
      onChange={(id) => openPlace({ projectId, partId: id })}
    />
  )
}

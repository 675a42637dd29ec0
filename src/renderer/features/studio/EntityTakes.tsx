import { KIND_FOR_ENTITY } from '@core/generation/kinds'
import { galleryMessages as m } from '@core/i18n/messages/gallery'
import { Sparkles } from 'lucide-react'
import type { EntityProps } from '../../data/bible'
import { useTranslate } from '../../data/locale'
import { Button } from '../../ui/Button'
import { Section } from '../../ui/Page'
import { generateRequest } from './generate-request'
import { useTakes } from './take-actions'
import { Takes } from './Takes'

/** The part of an entry's page in the bible that generates its pictures. */
export function EntityTakes({ projectId, project, entity, readOnly }: EntityProps) {
  const t = useTranslate()
  const takes = useTakes(projectId)?.filter(({ request }) => request.entity_id === entity.id) ?? []
  if (readOnly && takes.length === 0) return null
  const generate = () =>
    generateRequest.set({ project_id: projectId, kind: KIND_FOR_ENTITY[entity.kind], entity_id: entity.id })
  return (
    <Section
      title={t(m.generated)}
      description={takes.length === 0 ? t(m.generatedNote) : undefined}
      actions={
        !readOnly && (
          <Button variant="quiet" icon={Sparkles} onPress={generate}>
            {t(m.generateEllipsis)}
          </Button>
        )
      }
    >
      {takes.length > 0 && (
        <Takes
          takes={takes}
          project={project}
          readOnly={readOnly}
          isInUse={({ asset }) => asset !== undefined && asset.hash === entity.picture}
        />
      )}
    </Section>
  )
}

import { MAX_PROMPT_LENGTH } from '@core/generation/kinds'
import { galleryMessages as m } from '@core/i18n/messages/gallery'
import { generationKindNames } from '@core/i18n/messages/generation-names'
import { storyboardMessages } from '@core/i18n/messages/storyboard'
import type { Entity } from '@core/project/bible/entity'
import { shotsOf } from '@core/project/shots'
import type { OfferedModel } from '@core/protocol/credits'
import type { GenerationOptions, GenerationRequest } from '@core/protocol/generations'
import { useState } from 'react'
import type * as Y from 'yjs'
import { useBible } from '../../data/bible'
import { useTranslate, type Translate } from '../../data/locale'
import type { Option } from '../../ui/Choice'
import { Dialog } from '../../ui/Dialog'
import { Select } from '../../ui/Select'
import { TextArea } from '../../ui/TextField'
import { Checkbox } from '../../ui/Toggle'
import { OfferProblem, openCredits } from './offer-notices'
import styles from './takes.module.css'
import { useModels, useOffer } from './use-offer'

interface GenerateProps {
  request: GenerationRequest
  project: Y.Doc
  onClose: () => void
}

export function GenerateDialog(props: GenerateProps) {
  const t = useTranslate()
  const { request, project, onClose } = props
  const models = useModels(request.kind)
  const entities = useBible(request.project_id, project)?.entities
  if (!models || !entities) return null
  if (models.length > 0) return <GenerateForm {...props} models={models} pictures={picturesFor(t, props, entities)} />
  return (
    <Dialog
      title={t(generationKindNames[request.kind])}
      size="small"
      onClose={onClose}
      action={{ label: t(m.setUpProvider), onAction: openCredits }}
    >
      <p>{t(m.noProvider)}</p>
    </Dialog>
  )
}

/** What a model that needs a picture can start from: for a video its shot's frame, else also a face to keep. */
function picturesFor(t: Translate, { request, project }: GenerateProps, entities: Entity[]): Option[] {
  const { kind, entity_id, shot_id = '', options } = request
  const portrayed = entities.filter(({ id }) => (entity_id ? id === entity_id : kind === 'storyboard_frame'))
  const found = [
    { id: shotsOf(project).get(shot_id)?.frame, label: t(m.thisFrame) },
    ...portrayed.map(({ picture, name }) => ({ id: picture, label: name })),
    { id: options?.from_image, label: t(m.earlierPicture) },
  ]
  return found.filter((one, at): one is Option => !!one.id && found.findIndex(({ id }) => id === one.id) === at)
}

/** What the model takes of the writer's choices, which outlast a change of model. */
function optionsFor(
  { options: takes }: OfferedModel,
  chosen: GenerationOptions,
  pictures: Option[],
): GenerationOptions {
  return {
    aspect_ratio: takes.aspect_ratio?.find((ratio) => ratio === chosen.aspect_ratio),
    duration: takes.duration?.find((seconds) => seconds === chosen.duration),
    sound: takes.sound ? chosen.sound : undefined,
    from_image: takes.from_image && (chosen.from_image ?? pictures[0]?.id),
  }
}

function GenerateForm(props: GenerateProps & { models: OfferedModel[]; pictures: Option[] }) {
  const t = useTranslate()
  const { request, project, models, pictures, onClose } = props
  // A retry may be for a shot that has since been deleted.
  const shot = shotsOf(project).get(request.shot_id ?? '')
  const [prompt, setPrompt] = useState(request.prompt)
  const [modelId, setModelId] = useState(request.model)
  const [chosen, setChosen] = useState<GenerationOptions>(
    request.options ?? { duration: shot && Math.ceil(shot.seconds) },
  )
  const choose = (changes: GenerationOptions) => setChosen({ ...chosen, ...changes })

  const usable = models.filter(({ options }) => !options.from_image || pictures.length > 0)
  // A shot that has a frame is best set moving from it.
  const fitting = request.kind === 'video_shot' ? usable.find(({ options }) => options.from_image) : undefined
  const model = usable.find((each) => each.model === modelId) ?? fitting ?? usable[0] ?? models[0]!
  const options = optionsFor(model, chosen, pictures)
  const offer = useOffer({ ...request, shot_id: shot?.id, prompt: undefined, model: model.model, options })
  const { quote } = offer
  const { aspect_ratio: shapes, duration: lengths } = model.options
  const text = prompt ?? quote?.prompt ?? ''
  const provider = quote?.provider ?? model.provider
  const price = quote && (quote.credits > 0 ? t(m.generateFor, { credits: quote.credits }) : t(m.generateFree))

  return (
    <Dialog
      title={quote ? `${t(generationKindNames[request.kind])}: ${quote.subject}` : t(generationKindNames[request.kind])}
      isDismissable={prompt === request.prompt}
      onClose={onClose}
      action={{
        label: price ?? t(m.generate),
        onAction: () => void offer.start(text).then((id) => id && onClose()),
        isDisabled: !offer.canStart || !text.trim(),
      }}
      footer={
        quote && !offer.isShort && <p className={styles.after}>{t(m.balanceAfter, { credits: quote.balance_after })}</p>
      }
    >
      <TextArea
        autoFocus
        label={t(m.prompt)}
        description={t(m.promptNote, { provider })}
        rows={6}
        maxLength={MAX_PROMPT_LENGTH}
        value={text}
        onChange={setPrompt}
      />
      <div className={styles.options}>
        <Select
          label={t(m.model)}
          options={models.map((each) => ({
            id: each.model,
            label: usable.includes(each) ? each.name : t(m.needsPicture, { name: each.name }),
            isDisabled: !usable.includes(each),
          }))}
          value={model.model}
          onChange={setModelId}
        />
        {shapes && (
          <Select
            label={t(m.shape)}
            options={shapes.map((id) => ({ id, label: id }))}
            value={options.aspect_ratio ?? quote?.options.aspect_ratio ?? shapes[0]!}
            onChange={(aspect_ratio) => choose({ aspect_ratio })}
          />
        )}
        {lengths && (
          <Select
            label={t(storyboardMessages.duration)}
            options={lengths
              .toSorted((a, b) => a - b)
              .map((seconds) => ({ id: String(seconds), label: t(storyboardMessages.seconds, { seconds }) }))}
            value={String(options.duration ?? lengths[0])}
            onChange={(seconds) => choose({ duration: Number(seconds) })}
          />
        )}
      </div>
      {options.from_image && (
        <Select
          label={t(m.startFrom)}
          description={t(m.pictureGoesToo, { provider })}
          options={pictures}
          value={options.from_image}
          onChange={(from_image) => choose({ from_image })}
        />
      )}
      {model.options.sound && (
        <Checkbox label={t(m.sound)} isSelected={options.sound ?? false} onChange={(sound) => choose({ sound })} />
      )}
      <OfferProblem offer={offer} />
    </Dialog>
  )
}

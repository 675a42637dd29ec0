import type { Block } from '@core/document/block'
import { chooseVoice, NARRATOR, readVoices } from '@core/generation/chosen-voices'
import { isUnderWay } from '@core/generation/kinds'
import { speechesOf, type Speech } from '@core/generation/speeches'
import { galleryMessages as m } from '@core/i18n/messages/gallery'
import { uiMessages } from '@core/i18n/messages/ui'
import { nameKey } from '@core/project/bible/entity'
import type { OfferedModel } from '@core/protocol/credits'
import type { GalleryItem } from '@core/protocol/generations'
import { AudioLines } from 'lucide-react'
import { useCallback, useMemo, useState } from 'react'
import type * as Y from 'yjs'
import { useDocValue } from '../../data/documents'
import { useTranslate, type Translate } from '../../data/locale'
import { Banner } from '../../ui/Banner'
import { Button } from '../../ui/Button'
import { HueDot } from '../../ui/HueDot'
import { Select } from '../../ui/Select'
import { showError } from '../../ui/toast'
import { Checkbox } from '../../ui/Toggle'
import type { Episode } from './episode'
import { OfferProblem, openCredits } from './offer-notices'
import styles from './table-read.module.css'
import { cancelTake } from './take-actions'
import { TakeState } from './Takes'
import { useModels, useOffer } from './use-offer'

interface CastingProps {
  episode: Episode
  sceneId?: string
  blocks: readonly Block[]
  hueOf: (speaker: string) => string
  /** The one in the player. */
  reading?: GalleryItem
  /** A newer one that is under way, or failed. */
  unfinished?: GalleryItem
  readOnly: boolean
  onStart: (generationId: string) => void
}

/** A speaker's name among a request's `voices`. */
const partOf = (speaker: string) => speaker || 'NARRATOR'
const speakersOf = (speeches: readonly Speech[]) => [...new Set(speeches.map(({ speaker }) => speaker))]
const wordsOf = (speeches: readonly Speech[]) => JSON.stringify(speeches.map(({ speaker, text }) => [speaker, text]))

/** The system's voices go by "Woman 2" and the like. Any other has a name of its own. */
function voiceName(t: Translate, voice: string): string {
  const [, type, number] = /^(Man|Woman) (\d+)$/.exec(voice) ?? []
  return number ? t(m[type as 'Man' | 'Woman'], { number }) : voice
}

/** Who has which voice, and the button that makes a reading. */
export function Casting(props: CastingProps) {
  const t = useTranslate()
  const { reading, readOnly } = props
  const models = useModels('table_read')
  return (
    <section aria-label={t(m.voices)} className={styles.casting}>
      {readOnly ? (
        <ul className={styles.cast}>
          {speakersOf(reading?.lines ?? []).map((speaker) => (
            <li key={speaker}>
              <Speaker speaker={speaker} hue={props.hueOf(speaker)} />
              {voiceName(t, reading?.request.options?.voices?.[partOf(speaker)] ?? '')}
            </li>
          ))}
        </ul>
      ) : models?.length === 0 ? (
        <Banner actions={<Button onPress={openCredits}>{t(m.setUpProvider)}</Button>}>{t(m.noProvider)}</Banner>
      ) : (
        models && <CastingForm {...props} models={models} />
      )}
    </section>
  )
}

function CastingForm(props: CastingProps & { models: OfferedModel[] }) {
  const t = useTranslate()
  const { episode, sceneId, blocks, reading, unfinished, models, onStart } = props
  const { project } = episode
  const [modelId, setModelId] = useState(reading?.request.model)
  const [narration, setNarration] = useState(reading?.request.options?.narration ?? true)
  const model = models.find((each) => each.model === modelId) ?? models[0]!
  const offered = model.options.voices ?? []
  const chosen = useDocValue(
    project,
    useCallback((doc: Y.Doc) => readVoices(doc, model.model), [model.model]),
  )
  const speeches = useMemo(() => speechesOf(blocks, narration), [blocks, narration])
  const speakers = speakersOf(speeches)
  const voices = Object.fromEntries(
    speakers.flatMap((speaker) => {
      const voice = offered.find((each) => each === chosen[nameKey(speaker)])
      return voice ? [[partOf(speaker), voice]] : []
    }),
  )
  const offer = useOffer(
    {
      project_id: episode.projectId,
      kind: 'table_read',
      episode_id: episode.episodeId,
      node_id: sceneId,
      model: model.model,
      options: { voices, narration },
    },
    speeches.length > 0,
  )
  const { quote } = offer
  const isBusy = unfinished !== undefined && isUnderWay(unfinished.status)
  const isOutdated =
    reading &&
    (wordsOf(reading.lines ?? []) !== wordsOf(speeches) ||
      Object.entries(voices).some(([part, voice]) => reading.request.options?.voices?.[part] !== voice))

  return (
    <>
      {isBusy ? (
        <div className={styles.progress}>
          <TakeState take={unfinished} />
          <Button isDisabled={unfinished.cancelling} onPress={() => void cancelTake(unfinished).catch(showError)}>
            {t(uiMessages.cancel)}
          </Button>
        </div>
      ) : (
        <Button
          variant={reading && !isOutdated ? 'secondary' : 'primary'}
          icon={AudioLines}
          isDisabled={!offer.canStart}
          onPress={() => void offer.start().then((id) => id && onStart(id))}
        >
          {quote ? t(m.readFor, { credits: quote.credits }) : t(m.read)}
        </Button>
      )}
      <p className={styles.note}>
        {model.provider === 'system' ? t(m.staysHere) : t(m.linesGoTo, { provider: model.provider })}
      </p>
      <OfferProblem offer={offer} />
      {unfinished?.problem && <Banner tone="danger">{t(unfinished.problem.message, unfinished.problem.values)}</Banner>}
      {isOutdated && !isBusy && <Banner>{t(m.outdated)}</Banner>}
      {models.length > 1 && (
        <Select
          label={t(m.model)}
          options={models.map(({ model: id, name, provider }) => ({
            id,
            label: provider === 'system' ? t(m.systemVoice) : name,
          }))}
          value={model.model}
          onChange={setModelId}
        />
      )}
      <h2>{t(m.voices)}</h2>
      <ul className={styles.cast}>
        {speakers.map((speaker) => (
          <li key={speaker}>
            <Speaker speaker={speaker} hue={props.hueOf(speaker)} />
            <Select
              hideLabel
              label={speaker || t(m.narrator)}
              placeholder="…"
              options={offered.map((id) => ({ id, label: voiceName(t, id) }))}
              value={voices[partOf(speaker)] ?? quote?.options.voices?.[partOf(speaker)] ?? null}
              onChange={(voice) => chooseVoice(project, model.model, speaker, voice)}
            />
          </li>
        ))}
      </ul>
      <Checkbox label={t(m.narration)} isSelected={narration} onChange={setNarration} />
    </>
  )
}

function Speaker({ speaker, hue }: { speaker: string; hue: string }) {
  const t = useTranslate()
  return (
    <span className={styles.speaker}>
      {speaker !== NARRATOR && <HueDot hue={hue} />}
      {speaker || t(m.narrator)}
    </span>
  )
}

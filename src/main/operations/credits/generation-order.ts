import { statSync } from 'node:fs'
import { indexOf } from '@core/document/block-index'
import { sceneAt } from '@core/document/scenes'
import { NARRATOR, readVoices } from '@core/generation/chosen-voices'
import { draftEntityPrompt, draftScenePrompt } from '@core/generation/draft-prompt'
import { MAX_PROMPT_LENGTH, KIND_FOR_ENTITY } from '@core/generation/kinds'
import { castVoices, languageOf, pronounced, speechesOf, spokenSeconds } from '@core/generation/speeches'
import { phrase, type Phrase } from '@core/i18n/message'
import { spendingMessages as m } from '@core/i18n/messages/spending'
import { nameKey } from '@core/project/bible/entity'
import { readProjectInfo } from '@core/project/project-info'
import { shotsOf } from '@core/project/shots'
import type { GenerationOptions, GenerationRequest } from '@core/protocol/generations'
import { notFound, Refusal } from '@core/protocol/refusal'
import { fillInput, needsImage, optionsOf, type Model } from '../../generation/models'
import type { Order } from '../../generation/order'
import type { ProviderSettings } from '../../generation/provider-file'
import { destinationOf } from '../../generation/providers'
import { assetPath, findAsset } from '../../store/assets'
import { findGeneration } from '../../store/generations'
import type { OpenProject } from '../call'
import { bibleOf, requireEntity } from '../story/entities'
import { openEpisode } from '../parts'
import type { Services } from '../services'

const LONGEST_READ_MINUTES = 25
const MOST_PICTURE_MEGABYTES = 10
const NARRATOR_NAME = 'NARRATOR'

type Content = Omit<Order, 'destination'>

const invalid = (message: string, forWriter?: Phrase) => new Refusal('mcp.invalidInput', message, forWriter)

export function noProvider(kind: string): Refusal {
  return new Refusal(
    'mcp.noProvider',
    `No provider is set up for this ${kind}. Ask the writer to add one under Credits in Scenaloom.`,
  )
}

export function chooseModel({ providers }: Services, settings: ProviderSettings, request: GenerationRequest): Model {
  const offered = providers.offered(settings, request.kind)
  if (offered.length === 0) throw noProvider(request.kind)
  const hasImage = request.options?.from_image !== undefined
  const named = offered.filter(({ id }) => request.model === undefined || id === request.model)
  const model = named.find((candidate) => needsImage(candidate) === hasImage)
  if (model) return model
  const ids = offered.map(({ id }) => id).join(', ')
  if (named.length === 0) throw invalid(`That model does not make a ${request.kind}. Use one of: ${ids}.`)
  throw invalid(
    `${named[0]!.id} ${hasImage ? 'takes no' : 'needs'} options.from_image. get_credits lists each model’s options.`,
  )
}

/** Works out everything that would be sent. */
export function buildOrder(
  services: Services,
  settings: ProviderSettings,
  project: OpenProject,
  request: GenerationRequest,
  model: Model,
): Order {
  const content = (request.kind === 'table_read' ? tableRead : picture)(services, project, request, model)
  return { ...content, destination: destinationOf(settings, model.provider) }
}

function placeOf(services: Services, project: OpenProject, { episode_id, node_id }: GenerationRequest) {
  if (project.type === 'novel')
    throw invalid('This project is a novel, with no scenes. Make a portrait, a location or a prop.')
  const episode = openEpisode(services, project, episode_id)
  const { blocks } = indexOf(episode.doc)
  const position = blocks.findIndex(({ id }) => id === node_id)
  if (node_id !== undefined && position < 0)
    throw notFound('line', 'list_scenes gives each scene’s node_id in its episode.')
  return { episode, blocks, position, scene: sceneAt(blocks, position) }
}

function targetOf(services: Services, project: OpenProject, request: GenerationRequest) {
  const { kind, entity_id, node_id, shot_id } = request
  const bible = bibleOf(services, project)
  if (kind === 'storyboard_frame' || kind === 'video_shot') {
    if (node_id === undefined && !request.prompt)
      throw invalid(`A ${kind} needs node_id, from list_scenes, or a prompt.`)
    const { episode, blocks, position, scene } = placeOf(services, project, request)
    const shot = shot_id === undefined ? undefined : shotsOf(project.doc).get(shot_id)
    if (shot_id !== undefined && !shot) throw notFound('shot', 'Leave shot_id out.')
    return {
      ids: { episode_id: episode.id, node_id, shot_id },
      subject: scene?.heading || project.title,
      draft: () => draftScenePrompt(kind, { blocks, position, entities: bible.entities, note: shot?.note }),
    }
  }
  if (entity_id === undefined) throw invalid(`A ${kind} needs entity_id. list_entities gives the ids.`)
  const entity = requireEntity(bible, entity_id)
  if (KIND_FOR_ENTITY[entity.kind] !== kind)
    throw invalid(`That entry is a ${entity.kind}. Use kind ${KIND_FOR_ENTITY[entity.kind]}.`)
  const blocks = () =>
    project.type === 'novel' ? [] : indexOf(openEpisode(services, project, entity.scenes[0]?.partId).doc).blocks
  return { ids: { entity_id }, subject: entity.name, draft: () => draftEntityPrompt(entity, blocks()) }
}

function startingImage({ db }: Services, projectId: string, reference: string): string {
  const asset = findAsset(db, projectId, findGeneration(db, reference)?.asset_hash ?? reference)
  const size = asset && statSync(assetPath(db, asset.hash), { throwIfNoEntry: false })?.size
  if (!size || !asset.mediaType.startsWith('image/'))
    throw notFound('picture', 'from_image takes a completed picture of this project.')
  if (size <= MOST_PICTURE_MEGABYTES * 2 ** 20) return asset.hash
  throw invalid(
    `The picture is over ${MOST_PICTURE_MEGABYTES} MB. Use another.`,
    phrase(m.pictureTooLarge, { megabytes: MOST_PICTURE_MEGABYTES }),
  )
}

/** An option that the model has no use for is left out, as the quote shows. */
function oneOf<Value>(
  name: string,
  offered: readonly Value[] | undefined,
  asked: Value | undefined,
): Value | undefined {
  if (!offered || asked === undefined) return offered?.[0]
  if (offered.includes(asked)) return asked
  throw invalid(`options.${name} must be one of: ${offered.join(', ')}.`)
}

function picture(services: Services, project: OpenProject, request: GenerationRequest, model: Model): Content {
  const { kind, options: asked = {} } = request
  const { ids, subject, draft } = targetOf(services, project, request)
  const offered = optionsOf(model, kind)
  const options: GenerationOptions = {
    aspect_ratio: oneOf('aspect_ratio', offered.aspect_ratio, asked.aspect_ratio),
    duration: oneOf('duration', offered.duration, asked.duration),
    sound: offered.sound && (asked.sound ?? false),
    from_image: asked.from_image === undefined ? undefined : startingImage(services, project.id, asked.from_image),
  }
  const prompt = (request.prompt || draft().slice(0, MAX_PROMPT_LENGTH)).toWellFormed()
  return {
    request: { project_id: project.id, kind, ...ids, prompt, model: model.id, options },
    subject,
    units: model.unit === 'second' ? options.duration! : 1,
    inputs: [fillInput(model, options, { prompt })],
  }
}

function tableRead(services: Services, project: OpenProject, request: GenerationRequest, model: Model): Content {
  const { kind, node_id, options: { narration = true, voices: asked = {}, language } = {} } = request
  const { episode, blocks, scene } = placeOf(services, project, request)
  if (node_id !== undefined && !scene) throw invalid('That line is in no scene. Pass a node_id from list_scenes.')
  const speeches = speechesOf(scene ? blocks.slice(scene.start, scene.end) : blocks, narration)
  if (speeches.length === 0)
    throw invalid('There is nothing to read aloud there. Choose another scene.', phrase(m.nothingToRead))
  if (speeches.reduce((sum, { text }) => sum + spokenSeconds(text), 0) > LONGEST_READ_MINUTES * 60) {
    const advice = `A table read lasts at most ${LONGEST_READ_MINUTES} minutes. Pass node_id to read one scene.`
    throw invalid(advice, phrase(m.readTooLong, { minutes: LONGEST_READ_MINUTES }))
  }

  const chosen = readVoices(project.doc, model.id)
  for (const [name, voice] of Object.entries(asked)) {
    oneOf('voices', Object.keys(model.voices!), voice)
    chosen[nameKey(name)] = voice
    if (nameKey(name) === nameKey(NARRATOR_NAME)) chosen[NARRATOR] = voice
  }
  const speakers = [...new Set(speeches.map(({ speaker }) => speaker))]
  const cast = castVoices(speakers, model.voices!, chosen, bibleOf(services, project).entities)
  const likely = [language, readProjectInfo(project.doc).language, services.host.locale()]
  const said = speeches.map((speech) => {
    const own = languageOf(speech.text, likely)
    return { text: pronounced(speech, own), voice: cast.get(speech.speaker)!, language: own }
  })
  const voices = Object.fromEntries(speakers.map((speaker) => [speaker || NARRATOR_NAME, cast.get(speaker)!]))
  return {
    request: {
      project_id: project.id,
      kind,
      episode_id: episode.id,
      node_id,
      model: model.id,
      options: { voices, narration, language },
    },
    subject: scene?.heading || episode.title || project.title,
    units: said.reduce((sum, { text }) => sum + [...text].length, 0) / 1000,
    inputs: said.map((words) => fillInput(model, {}, words)),
    speeches,
  }
}

import { existsSync } from 'node:fs'
import { providerMessages as m } from '@core/i18n/messages/providers'
import { inputRefusal } from '@core/protocol/input-refusal'
import type { providerContracts } from '@core/protocol/providers'
import { notFound } from '@core/protocol/refusal'
import { parseAddress } from '@core/sync/address'
import { falPrice } from '../../generation/fal'
import type { Model } from '../../generation/models'
import { OPENAI_MODELS } from '../../generation/openai'
import { listedModels, PRICES_DATED, type ProviderFile, type ProviderSettings } from '../../generation/provider-file'
import { destinationOf, KEY_PATTERN } from '../../generation/providers'
import type { Handlers } from '../call'
import type { Services } from '../services'

/** A key as people paste it: with spaces or quotes around it, or the header's word before it. */
function readKey(text: string): string {
  const key = text
    .trim()
    .replace(/^(?:Key|Bearer)\s+/i, '')
    .replace(/^(["'])(.*)\1$/, '$2')
  if (!KEY_PATTERN.test(key)) throw inputRefusal(m.badKey)
  return key
}

const isListed = (id: string) => listedModels().some((model) => model.id === id)

/** The two that the page sets up. The writer's file may hold more. */
function serverModels({ models }: ProviderSettings): Record<'image' | 'speech', Model | undefined> {
  const own = models.filter(({ provider }) => provider === 'openai')
  return { image: own.find(({ unit }) => unit === 'image'), speech: own.find(({ unit }) => unit === '1000 characters') }
}

export function providerHandlers({ providers, jobs, events, host }: Services): Handlers<typeof providerContracts> {
  /** A file with a mistake in it is the writer's to put right, and is never written over. */
  const edit = (change: (settings: ProviderSettings) => ProviderFile) =>
    providers.edit((settings) => {
      if (settings.mistake) throw inputRefusal(m.fileMistake, { mistake: settings.mistake })
      return change(settings)
    })

  function changed() {
    jobs.wake()
    events.changed('credits')
    return {}
  }

  return {
    list_providers() {
      const settings = providers.settings()
      const server = destinationOf(settings, 'openai')
      const { image, speech } = serverModels(settings)
      return {
        keys_are_kept: host.secrets.persistent(),
        fal: { key: providers.keySource(destinationOf(settings, 'fal')) },
        server: !server.address
          ? undefined
          : {
              address: server.address,
              key: providers.keySource(server),
              image: image && { model: image.id, dollars: image.dollars },
              speech: speech && { model: speech.id, dollars: speech.dollars, voices: Object.keys(speech.voices!) },
            },
        system_voice: providers.connect(destinationOf(settings, 'system')) !== undefined,
        prices_dated: PRICES_DATED,
        mistake: settings.mistake,
        models: settings.models.map((model) => {
          const { id, name = id, provider, unit } = model
          const { dollars, dollarsWithSound } = providers.priceOf(settings, model)
          const overridden = settings.file.models.some((own) => own.id === id && 'dollars' in own) && isListed(id)
          return { model: id, name, provider, unit, dollars, dollars_with_sound: dollarsWithSound, overridden }
        }),
      }
    },

    async set_up_fal(input) {
      const key = readKey(input.key)
      const settings = providers.settings()
      if (settings.mistake) throw inputRefusal(m.fileMistake, { mistake: settings.mistake })
      const destination = destinationOf(settings, 'fal')
      const { id } = listedModels().find(({ provider }) => provider === 'fal')!
      if ((await falPrice(destination.address, key, id)) === 'key refused') throw inputRefusal(m.keyRefused)
      providers.setKey(destination, key)
      return changed()
    },

    async set_up_server({ image, speech, ...input }) {
      const address = parseAddress(input.address)?.url.replace(/\/(?:images\/generations|audio\/speech)$/, '')
      if (!address || !URL.canParse(address)) throw inputRefusal(m.badAddress)
      if (!image && !speech) throw inputRefusal(m.nameAModel)
      const key = input.key?.trim() ? readKey(input.key) : undefined
      const before = destinationOf(providers.settings(), 'openai')
      await edit((settings) => {
        const replaced = Object.values(serverModels(settings)).map((model) => model?.id)
        const earlier = (id: string) => settings.file.models.find((own) => own.id === id && replaced.includes(id))
        const named: ProviderFile['models'] = []
        if (image)
          named.push({ id: image.model, ...OPENAI_MODELS.image, ...earlier(image.model), dollars: image.dollars })
        if (speech) {
          const known = serverModels(settings).speech?.voices
          const voices = Object.fromEntries(
            speech.voices.map((voice) => [voice, (known && Object.hasOwn(known, voice) && known[voice]) || 'any']),
          )
          named.push({
            id: speech.model,
            ...OPENAI_MODELS.speech,
            ...earlier(speech.model),
            dollars: speech.dollars,
            voices,
          })
        }
        const others = settings.file.models.filter(({ id }) => !replaced.includes(id))
        const taken = named.find(
          ({ id }, at) => isListed(id) || [...others, ...named.slice(0, at)].some((other) => other.id === id),
        )
        if (taken) throw inputRefusal(m.modelTaken, { model: taken.id })
        return { addresses: { ...settings.file.addresses, openai: address }, models: [...named, ...others] }
      })
      if (before.address !== address) providers.setKey(before, undefined)
      if (key) providers.setKey({ provider: 'openai', address }, key)
      return changed()
    },

    async remove_provider({ provider }) {
      providers.setKey(destinationOf(providers.settings(), provider), undefined)
      if (provider === 'openai') {
        await edit(({ file }) => ({
          addresses: { fal: file.addresses.fal },
          models: file.models.filter((own) => own.provider !== 'openai'),
        }))
      }
      return changed()
    },

    async set_model_price({ model: id, dollars, dollars_with_sound }) {
      await edit(({ file, models }) => {
        if (!models.some((model) => model.id === id) || (dollars === undefined && !isListed(id)))
          throw notFound('model', '')
        const entries = file.models.some((own) => own.id === id) ? file.models : [...file.models, { id }]
        const priced = entries.map((own) =>
          own.id === id ? { ...own, dollars, dollarsWithSound: dollars_with_sound } : own,
        )
        return {
          ...file,
          models: priced.filter((own) => Object.values(own).filter((value) => value !== undefined).length > 1),
        }
      })
      return changed()
    },

    async show_provider_file() {
      if (!existsSync(providers.path)) await edit(({ file }) => file)
      host.showFile(providers.path)
      return {}
    },
  }
}

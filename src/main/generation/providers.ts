import { join } from 'node:path'
import { KEY_VARIABLES, type GenerationKind, type ProviderId } from '@core/generation/kinds'
import { parseAddress } from '@core/sync/address'
import { writeWholeFile } from '../whole-file'
import { FAL_QUEUE, falPrice, falProvider, type LivePrice } from './fal'
import type { Model, Price } from './models'
import { openAiProvider } from './openai'
import type { Provider } from './provider'
import { readProviderSettings, type ProviderFile, type ProviderSettings } from './provider-file'
import type { GenerationServices } from './services'
import { systemVoice } from './system-voice'

/** Where a job's requests go. It is fixed by the quote, so the text goes nowhere but where the writer agreed. */
export interface Destination {
  provider: ProviderId
  /** Empty for the system's voice, and for a server that the writer has not named. */
  address: string
}

export const KEY_PATTERN = /^[\x21-\x7e]{1,1000}$/
const PRICE_KEPT_MS = 60_000

/** A key belongs to one address, so changing the address never sends it to another server. */
const secretName = ({ provider, address }: Destination) => `generation ${provider} ${address}`

export function destinationOf({ file }: Pick<ProviderSettings, 'file'>, provider: ProviderId): Destination {
  const own = provider === 'system' ? undefined : parseAddress(file.addresses[provider] ?? '')?.url
  return { provider, address: own ?? (provider === 'fal' ? FAL_QUEUE : '') }
}

/** The name that the writer is shown: whoever gets the text. */
export function destinationName({ provider, address }: Destination): string {
  return provider === 'system' ? provider : address === FAL_QUEUE ? 'fal.ai' : new URL(address).host
}

/** The providers that are set up, their models and today's prices. Keys go no further than this and the requests. */
export class Providers {
  readonly path: string
  readonly #services: GenerationServices
  readonly #livePrices = new Map<string, LivePrice & { at: number }>()
  readonly #checks = new Map<string, Promise<void>>()
  #saving: Promise<unknown> = Promise.resolve()

  constructor(services: GenerationServices) {
    this.#services = services
    this.path = join(services.dataDir, 'providers.json')
  }

  settings(): ProviderSettings {
    return readProviderSettings(this.path)
  }

  /** Changes the writer's file, one change at a time. */
  edit(change: (settings: ProviderSettings) => ProviderFile): Promise<void> {
    const saved = this.#saving.then(() =>
      writeWholeFile(this.path, `${JSON.stringify(change(this.settings()), null, 2)}\n`),
    )
    this.#saving = saved.catch(() => {})
    return saved
  }

  keySource(destination: Destination): 'saved' | 'environment' | 'none' {
    if (this.#services.host.secrets.get(secretName(destination))) return 'saved'
    return this.#key(destination) ? 'environment' : 'none'
  }

  setKey(destination: Destination, key: string | undefined): void {
    this.#services.host.secrets.set(secretName(destination), key)
  }

  /** Undefined while it is not set up. */
  connect(destination: Destination): Provider | undefined {
    const { provider, address } = destination
    if (provider === 'system') return systemVoice()
    if (!address) return undefined
    const key = this.#key(destination)
    return provider === 'openai' ? openAiProvider(address, key) : key ? falProvider(address, key) : undefined
  }

  /** The models that can make this kind now, the default first. */
  offered(settings: ProviderSettings, kind: GenerationKind): Model[] {
    return settings.models.filter(
      (model) => model.kinds.includes(kind) && this.connect(destinationOf(settings, model.provider)),
    )
  }

  /** The writer's own price, else the provider's as last heard, else the listed one. */
  priceOf({ file }: ProviderSettings, { id, unit, dollars, dollarsWithSound }: Model): Price {
    const live = this.#livePrices.get(id)
    if (live?.unit !== unit || file.models.some((own) => own.id === id && 'dollars' in own))
      return { dollars, dollarsWithSound }
    if (dollarsWithSound === undefined) return { dollars: live.dollars }
    // fal gives one price for a model that has two, without saying which.
    if (live.dollars === dollarsWithSound) return { dollars, dollarsWithSound }
    return { dollars: Math.max(dollars, live.dollars), dollarsWithSound: Math.max(dollarsWithSound, live.dollars) }
  }

  /** Asks the provider for its price, unless it has just told us. Calls that come together share one request. */
  async checkPrice(settings: ProviderSettings, { id, provider }: Model, keptMs = PRICE_KEPT_MS): Promise<void> {
    const { now } = this.#services
    const destination = destinationOf(settings, provider)
    const key = provider === 'fal' && this.#key(destination)
    if (!key || Math.abs(now() - (this.#livePrices.get(id)?.at ?? 0)) < keptMs) return
    const check = async () => {
      const price = await falPrice(destination.address, key, id)
      if (typeof price === 'object') this.#livePrices.set(id, { ...price, at: now() })
      this.#checks.delete(id)
    }
    if (!this.#checks.has(id)) this.#checks.set(id, check())
    await this.#checks.get(id)
  }

  #key(destination: Destination): string | undefined {
    if (destination.provider === 'system') return undefined
    const key =
      this.#services.host.secrets.get(secretName(destination)) ??
      process.env[KEY_VARIABLES[destination.provider]]?.trim()
    return key && KEY_PATTERN.test(key) ? key : undefined
  }
}

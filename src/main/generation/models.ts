import { z } from 'zod'
import {
  ASPECT_RATIOS,
  GENERATION_KINDS,
  mediumOf,
  PRICE_UNITS,
  PROVIDERS,
  type AspectRatio,
  type GenerationKind,
} from '@core/generation/kinds'
import type { OfferedModel } from '@core/protocol/credits'
import type { GenerationOptions } from '@core/protocol/generations'

const UNITS_OF = { image: ['image', 'megapixel'], video: ['second'], speech: ['1000 characters'] }
const dollars = z.number().min(0).max(1000)

export const modelSchema = z
  .strictObject({
    id: z.string().min(1).max(200),
    name: z.string().optional(),
    provider: z.enum(PROVIDERS),
    kinds: z.array(z.enum(GENERATION_KINDS)),
    /** For each `unit`. */
    dollars,
    dollarsWithSound: dollars.optional(),
    unit: z.enum(PRICE_UNITS),
    aspectRatios: z.array(z.enum(ASPECT_RATIOS)).min(1).optional(),
    /** In seconds, the default first. */
    durations: z.array(z.int().min(1)).min(1).optional(),
    voices: z.record(z.string(), z.enum(['female', 'male', 'any'])).optional(),
    /** The request's body. A value such as "$prompt" is filled in. */
    input: z.record(z.string(), z.json()),
  })
  .refine(({ kinds, unit }) => kinds.every((kind) => UNITS_OF[mediumOf(kind)].includes(unit)), { path: ['unit'] })
  .refine(({ unit, durations }) => unit !== 'second' || durations, { path: ['durations'] })
  .refine(({ unit, voices = {} }) => unit !== '1000 characters' || Object.keys(voices).length > 0, { path: ['voices'] })
  .refine(({ provider, id }) => provider !== 'fal' || /^[\w-]+(?:\/[\w-][\w.-]*)+$/.test(id), { path: ['id'] })

export type Model = z.output<typeof modelSchema>
export type Price = Pick<Model, 'dollars' | 'dollarsWithSound'>
export type Input = Record<string, unknown>

/** Stands in an input for the picture, which is read only when the request is sent. */
const IMAGE_SLOT = '$image'

/** fal's names for sizes of at most one megapixel. */
const SIZE_NAMES: Record<AspectRatio, string | { width: number; height: number }> = {
  '16:9': 'landscape_16_9',
  '3:2': { width: 1152, height: 768 },
  '4:3': 'landscape_4_3',
  '1:1': 'square_hd',
  '3:4': 'portrait_4_3',
  '2:3': { width: 768, height: 1152 },
  '9:16': 'portrait_16_9',
}
const SHAPES: Partial<Record<GenerationKind, AspectRatio[]>> = {
  character_portrait: ['3:4', '2:3'],
  prop_image: ['1:1'],
}

export function needsImage({ input }: Model): boolean {
  return JSON.stringify(input).includes(`"${IMAGE_SLOT}"`)
}

/** What the model takes when it makes this kind, each default first. */
export function optionsOf(model: Model, kind: GenerationKind): OfferedModel['options'] {
  const usual = (SHAPES[kind] ?? ['16:9', '3:2']).find((ratio) => model.aspectRatios?.includes(ratio))
  return {
    aspect_ratio: model.aspectRatios?.toSorted((a, b) => Number(b === usual) - Number(a === usual)),
    duration: model.durations,
    sound: model.dollarsWithSound === undefined ? undefined : true,
    from_image: needsImage(model) ? 'required' : undefined,
    voices: model.voices && Object.keys(model.voices),
  }
}

export function fillInput(
  model: Model,
  { aspect_ratio = '1:1', duration, sound = false }: GenerationOptions,
  words: { prompt: string } | { text: string; voice: string; language: string },
): Input {
  const [width, height] = aspect_ratio.split(':').map(Number) as [number, number]
  return fillSlots(model.input, {
    ...words,
    sound,
    duration: String(duration),
    aspectRatio: aspect_ratio,
    sizeName: SIZE_NAMES[aspect_ratio],
    size: width > height ? '1536x1024' : width < height ? '1024x1536' : '1024x1024',
  })
}

/** Puts each value where its name stands alone after a `$`. */
export function fillSlots(input: Input, values: Record<string, unknown>): Input {
  const slots = new Map(Object.entries(values).map(([name, value]) => [`$${name}`, value]))
  return JSON.parse(JSON.stringify(input), (_key, value: string) => slots.get(value) ?? value) as Input
}

/** Without the noise of binary fractions, by which 0.07 dollars would round up to 8 cents. */
export function inCents(amount: number): number {
  return Number((amount * 100).toPrecision(12))
}

/** One credit is one US cent, rounded up. */
export function creditsFor(price: Price, units: number, sound: boolean | undefined): number {
  return Math.ceil(inCents(((sound ? price.dollarsWithSound : undefined) ?? price.dollars) * units))
}

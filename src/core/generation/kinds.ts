import type { EntityKind } from '../project/bible/entity'

export const GENERATION_KINDS = [
  'character_portrait',
  'location_image',
  'prop_image',
  'storyboard_frame',
  'video_shot',
  'table_read',
] as const
export type GenerationKind = (typeof GENERATION_KINDS)[number]

export const GENERATION_STATUSES = ['Pending', 'Running', 'Completed', 'Failed', 'Cancelled'] as const
export type GenerationStatus = (typeof GENERATION_STATUSES)[number]

export const PROVIDERS = ['fal', 'openai', 'system'] as const
export type ProviderId = (typeof PROVIDERS)[number]

export const ASPECT_RATIOS = ['16:9', '3:2', '4:3', '1:1', '3:4', '2:3', '9:16'] as const
export type AspectRatio = (typeof ASPECT_RATIOS)[number]

/** The kind of picture that shows an entry of the story bible. */
export const KIND_FOR_ENTITY = {
  character: 'character_portrait',
  location: 'location_image',
  prop: 'prop_image',
} as const satisfies Record<EntityKind, GenerationKind>

export type Medium = 'image' | 'video' | 'speech'

export function mediumOf(kind: GenerationKind): Medium {
  return kind === 'table_read' ? 'speech' : kind === 'video_shot' ? 'video' : 'image'
}

export function isUnderWay(status: GenerationStatus): boolean {
  return status === 'Pending' || status === 'Running'
}

export const PRICE_UNITS = ['image', 'megapixel', 'second', '1000 characters'] as const
export type PriceUnit = (typeof PRICE_UNITS)[number]

export const MAX_PROMPT_LENGTH = 2_500
export const MAX_BALANCE = 1_000_000

/** Where a key is read from when none has been given in the window. */
export const KEY_VARIABLES = { fal: 'SCENALOOM_FAL_KEY', openai: 'SCENALOOM_OPENAI_KEY' }

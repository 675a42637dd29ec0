import { readFileSync, statSync } from 'node:fs'
import { parse, printParseErrorCode, type ParseError } from 'jsonc-parser'
import { z } from 'zod'
import { parseAddress } from '@core/sync/address'
import { decodeText } from '@formats/plumbing/text'
import { modelSchema, type Model } from './models'
import listed from './models.json'

export const PRICES_DATED = listed.dated
const MOST_BYTES = 2 ** 20

const address = z.string().refine((text) => parseAddress(text))
const fileSchema = z.strictObject({
  addresses: z.strictObject({ fal: address.optional(), openai: address.optional() }).default({}),
  /** An entry with a listed id changes the fields that it gives. Any other is a whole model. */
  models: z.array(z.looseObject({ id: z.string() })).default([]),
})
export type ProviderFile = z.output<typeof fileSchema>

export interface ProviderSettings {
  file: ProviderFile
  models: Model[]
  /** What is wrong with the writer's file. Until it is put right no price is known, so only free models remain. */
  mistake?: string
}

export const listedModels = (): Model[] => listed.models.map((model) => modelSchema.parse(model))

function checked<Schema extends z.ZodType>(schema: Schema, value: unknown, where: string[]): z.output<Schema> {
  const { data, error } = schema.safeParse(value)
  if (!error) return data
  const [{ path, message }] = error.issues as [z.core.$ZodIssue]
  throw new Error([...where, ...path, message].join(': '))
}

function settingsFrom(content: unknown): ProviderSettings {
  const file = checked(fileSchema, content, [])
  const models = new Map(listedModels().map((model) => [model.id, model]))
  for (const own of file.models) models.set(own.id, checked(modelSchema, { ...models.get(own.id), ...own }, [own.id]))
  return { file, models: [...models.values()] }
}

/** The listed models with the writer's changes, as the file is at this moment. */
export function readProviderSettings(path: string): ProviderSettings {
  try {
    const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0
    if (size > MOST_BYTES) throw new Error('Over 1 MB')
    const text = size === 0 ? '' : decodeText(readFileSync(path))
    const errors: ParseError[] = []
    const content: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true })
    const [error] = errors
    if (error)
      throw new Error(`Line ${text.slice(0, error.offset).split('\n').length}: ${printParseErrorCode(error.error)}`)
    return settingsFrom(content ?? {})
  } catch (error) {
    const { file, models } = settingsFrom({})
    const mistake = (error as NodeJS.ErrnoException).code ?? (error as Error).message
    return { file, models: models.filter(({ provider }) => provider === 'system'), mistake }
  }
}

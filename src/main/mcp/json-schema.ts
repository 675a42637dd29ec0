import { z } from 'zod'

type Schema = z.core.JSONSchema.BaseSchema
export type ObjectSchema = { type: 'object'; properties?: Record<string, object>; required?: string[] }

/**
 * Keywords that some clients refuse or choke on, and that `run` enforces anyway. Without `additionalProperties: false`
 * a result may also gain a field without a client turning it down.
 */
const LEFT_OUT = ['$schema', 'maxLength', 'minLength', 'pattern', 'format', 'propertyNames'] as const

function lean(source: Schema): Schema {
  const schema = { ...source }
  for (const keyword of LEFT_OUT) delete schema[keyword]
  if (schema.maximum === Number.MAX_SAFE_INTEGER) delete schema.maximum
  if (schema.minimum === Number.MIN_SAFE_INTEGER) delete schema.minimum
  const { properties, items, anyOf, oneOf, additionalProperties: rest, type } = schema
  if (properties)
    schema.properties = Object.fromEntries(Object.entries(properties).map(([key, one]) => [key, lean(one as Schema)]))
  if (items) schema.items = lean(items as Schema)
  if (anyOf) schema.anyOf = anyOf.map(lean)
  if (oneOf) schema.oneOf = oneOf.map(lean)
  if (typeof rest === 'object' && Object.keys(rest).length > 0) schema.additionalProperties = lean(rest)
  else delete schema.additionalProperties
  if (Array.isArray(type)) {
    delete schema.type
    schema.anyOf = type.map((one) => ({ type: one }))
  }
  return schema
}

/** A contract's input or output as the plain JSON Schema that every MCP client accepts. */
export function jsonSchemaOf(schema: z.ZodType, io: 'input' | 'output'): ObjectSchema {
  return lean(z.toJSONSchema(schema, { io, reused: 'inline', cycles: 'throw' })) as ObjectSchema
}

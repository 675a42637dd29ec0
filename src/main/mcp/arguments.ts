interface Shape {
  properties?: Record<string, Shape>
  required?: string[]
  items?: Shape
  enum?: unknown
}

/** Arguments that name something, so that an empty one names nothing. An empty text is a text. */
const NAMING = /_id$|^(?:scene|reply_to|model)$/

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/**
 * Some clients make their model fill in every argument, with null or "" for those that it does not want: these count as
 * left out. `unknown` names those that may be a misspelt option, since a model would take them to have worked.
 */
export function tidyArguments(input: unknown, schema: Shape): { input: unknown; unknown: string[] } {
  const unknown = new Set<string>()
  function tidy(value: unknown, { properties, required = [], items }: Shape, path: string): unknown {
    if (items && Array.isArray(value)) return value.map((item) => tidy(item, items, path))
    if (!properties || !isObject(value)) return value
    const kept: [string, unknown][] = []
    for (const [name, given] of Object.entries(value)) {
      const shape = Object.hasOwn(properties, name) ? properties[name] : undefined
      const isBlank = given === null || (given === '' && (!shape || 'enum' in shape || NAMING.test(name)))
      if (isBlank && !required.includes(name)) continue
      // An unknown one stays, for a strict contract to refuse.
      kept.push([name, shape ? tidy(given, shape, `${path}${name}.`) : given])
      if (!shape && Object.keys(properties).length > required.length) unknown.add(path + name)
    }
    return Object.fromEntries(kept)
  }
  return { input: tidy(input, schema, ''), unknown: [...unknown] }
}

import { childOf, childrenOf, numberOf, type Xml } from '../plumbing/xml'

/** Word's properties by their element names (`jc`, `ind`, `b`), each with its attributes. */
export type Properties = Record<string, Xml['attrs'] | undefined>

export interface Style {
  /** Its own name first, then those of the styles that it is based on. */
  names: string[]
  paragraph: Properties
  run: Properties
}

const DEEPEST_BASE = 20

/** Lays the properties in a `pPr` or `rPr` element over inherited ones. */
export function withProperties(inherited: Properties, node: Xml | undefined): Properties {
  if (!node) return inherited
  const properties = { ...inherited }
  for (const { name, attrs } of childrenOf(node))
    if (USED.has(name)) properties[name] = { ...inherited[name], val: undefined, ...attrs }
  return properties
}

const USED = new Set(
  'jc ind spacing pageBreakBefore outlineLvl numPr b i u strike dstrike caps vanish color highlight'.split(' '),
)

export function isOn(property: Xml['attrs'] | undefined): boolean {
  return property !== undefined && !['0', 'false', 'off', 'none'].includes(property.val ?? '')
}

/** Twentieths of a point or, in strict files, a number with its unit. */
export function pointsOf(length: string | undefined): number | undefined {
  const number = numberOf(length)
  if (number === undefined) return undefined
  const perUnit: Record<string, number> = { pt: 1, in: 72, cm: 72 / 2.54, mm: 72 / 25.4 }
  return number * (perUnit[length!.slice(-2)] ?? 1 / 20)
}

/** Makes a look-up of styles by id. Without an id it gives the default paragraph style. */
export function readStyles(root: Xml | undefined): (id?: string) => Style {
  const nodes = new Map(childrenOf(root, 'style').map((node) => [node.attrs.styleId, node]))
  const usual = [...nodes.values()].find(
    ({ attrs }) => attrs.type === 'paragraph' && isOn({ val: attrs.default ?? '0' }),
  )
  const known = new Map<string | undefined, Style>()
  const resolve = (id: string | undefined, depth: number): Style => {
    const node = id === undefined || depth > DEEPEST_BASE ? undefined : nodes.get(id)
    if (!node) return { names: id === undefined ? [] : [id], paragraph: {}, run: {} }
    const base = resolve(childOf(node, 'basedOn')?.attrs.val, depth + 1)
    return {
      names: [childOf(node, 'name')?.attrs.val ?? id!, ...base.names],
      paragraph: withProperties(base.paragraph, childOf(node, 'pPr')),
      run: withProperties(base.run, childOf(node, 'rPr')),
    }
  }
  return (id = usual?.attrs.styleId) => {
    if (!known.has(id)) known.set(id, resolve(id, 0))
    return known.get(id)!
  }
}

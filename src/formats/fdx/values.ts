import type { ParagraphFormat } from '@core/document/block'
import { numberOf, type Xml } from '../plumbing/xml'
import { compact, roundPoints } from '../script/formats'

// How an FDX spells flags, lengths and colours, in both directions.

/** Fade In writes "True" for "Yes". */
export function isYes(value: string | undefined): boolean | undefined {
  return value === undefined ? undefined : /^(?:yes|true|1)$/i.test(value)
}

export function yesOrNo(flag: boolean | undefined): string | undefined {
  return flag === undefined ? undefined : flag ? 'Yes' : 'No'
}

/** The words of `Style="Bold+AllCaps"`, in lower case. */
export function styleWords(node: Xml | undefined): string[] {
  return node?.attrs.Style?.toLowerCase().split('+') ?? []
}

const ALIGNMENTS = { left: 'Left', center: 'Center', right: 'Right', justify: 'Full' } as const

export function readFormat({ attrs }: Xml, paperWidth: number): ParagraphFormat {
  const points = (inches: string | undefined) => {
    const number = numberOf(inches)
    return number === undefined ? undefined : roundPoints(number * 72)
  }
  const right = points(attrs.RightIndent)
  const align = Object.entries(ALIGNMENTS).find(([, name]) => name.toLowerCase() === attrs.Alignment?.toLowerCase())
  const format = {
    align: align?.[0] as ParagraphFormat['align'],
    left: points(attrs.LeftIndent),
    // A negative indent counts from the paper's right edge.
    right: right !== undefined && right <= 0 ? roundPoints(paperWidth + right) : right,
    firstIndent: points(attrs.FirstIndent),
    spaceBefore: numberOf(attrs.SpaceBefore),
    lineSpacing: numberOf(attrs.Spacing),
    startsNewPage: isYes(attrs.StartsNewPage),
  }
  return compact(format) ?? {}
}

export function writeFormat(format: ParagraphFormat): Xml['attrs'] {
  const inches = (points?: number) =>
    points === undefined ? undefined : (points / 72).toFixed(4).replace(/0{1,2}$/, '')
  return {
    Alignment: format.align && ALIGNMENTS[format.align],
    FirstIndent: inches(format.firstIndent),
    LeftIndent: inches(format.left),
    RightIndent: inches(format.right),
    SpaceBefore: format.spaceBefore?.toString(),
    Spacing: format.lineSpacing?.toString(),
    StartsNewPage: yesOrNo(format.startsNewPage),
  }
}

/** `#RRRRGGGGBBBB` or `#RRGGBB` as `#rrggbb`. */
export function readColor(value: string | undefined): string | undefined {
  if (!value || !/^#(?:[\da-f]{6}){1,2}$/i.test(value)) return undefined
  return (value.length === 7 ? value : value.replace(/(\w\w)\w\w/g, '$1')).toLowerCase()
}

export function writeColor(color: string | undefined): string | undefined {
  return color && /^#[\da-f]{6}$/i.test(color) ? color.replace(/\w\w/g, '$&$&').toUpperCase() : undefined
}

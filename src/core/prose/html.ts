import { Parser } from 'htmlparser2'
import type { BlockContent, Marks, ProseKind, Run } from '../document/block'
import { isAside, normalizeRuns, printedText } from '../document/runs'
import { isSceneBreak, SCENE_BREAK } from './paragraphs'

type Attributes = Record<string, string | undefined>

export interface HtmlOptions {
  /** Hears of each element, and of the index of the block that it starts or stands in. */
  onElement?: (name: string, attrs: Attributes, place: { depth: number; block: number }) => void
  /** The CSS declarations that a style sheet gives to a class. */
  classStyle?: (name: string) => string | undefined
  commentsAreNotes?: boolean
}

interface Context {
  marks: Marks
  kind: ProseKind
  level?: number
  keepsSpaces?: boolean
  isSkipped?: boolean
  /** In a numbered list, the next item's number. */
  counter?: { next: number }
}

const words = (list: string) => new Set(list.split(' '))
const BLOCKS = words(
  'p div h1 h2 h3 h4 h5 h6 blockquote pre li ul ol dl dt dd table tr td th caption section article aside header ' +
    'footer nav main figure figcaption address center hgroup body hr',
)
const SKIPPED = words('head title script style template noscript rt rp desc')
const MARK_TAGS: [keyof Marks, Set<string>][] = [
  ['italic', words('i em cite dfn var')],
  ['bold', words('b strong')],
  ['underline', words('u')],
  ['strike', words('s strike del')],
]
/** The last match decides, and its first group is there when it turns the mark on. */
const MARK_STYLES: [keyof Marks, RegExp][] = [
  ['italic', /(?<![\w-])font-style\s*:\s*(italic|oblique)?/gi],
  ['bold', /(?<![\w-])font-weight\s*:\s*(bold|[6-9]00)?/gi],
  ['underline', /text-decoration(?:-line)?\s*:[\w ]{0,40}?(underline)/gi],
  ['strike', /text-decoration(?:-line)?\s*:[\w ]{0,40}?(line-through)/gi],
]

/** The prose in HTML or XHTML: from an e-book, from Markdown or from the clipboard. Nothing in it is run or fetched. */
export function readHtml(html: string, { onElement, classStyle, commentsAreNotes }: HtmlOptions = {}): BlockContent[] {
  const blocks: BlockContent[] = []
  const stack: Context[] = [{ marks: {}, kind: 'paragraph' }]
  let runs: Run[] = []
  let marker = ''
  /** The space or line break that comes next, if any words follow it. */
  let gap: Run | undefined

  function add(text: string, marks: Marks): void {
    if (runs.length === 0) runs.push({ text: marker })
    else if (gap) runs.push(gap)
    runs.push({ text, marks })
    marker = ''
    gap = undefined
  }

  function finish(): void {
    const { kind, level } = stack.at(-1)!
    const block = { kind, runs: normalizeRuns(runs), ...(kind === 'heading' && { attrs: { level } }) }
    if (isSceneBreak(printedText(block)) && !runs.some(isAside)) blocks.push(SCENE_BREAK)
    else if (runs.some((run) => run.text.trim())) blocks.push(block)
    runs = []
    gap = undefined
  }

  const parser = new Parser(
    {
      onopentag(name, attrs: Attributes) {
        const outer = stack.at(-1)!
        if (BLOCKS.has(name)) finish()
        onElement?.(name, attrs, { depth: stack.length, block: blocks.length })
        const classes = classStyle && attrs.class?.split(/\s+/).map(classStyle).join(';')
        stack.push(contextOf(outer, name, attrs, `${classes ?? ''};${attrs.style ?? ''}`))
        if (outer.isSkipped) return
        if (name === 'hr') blocks.push(SCENE_BREAK)
        if (name === 'br') gap = { text: gap?.text.includes('\n') ? '\n\n' : '\n', marks: outer.marks }
        if (name === 'li') marker = `${attrs['data-marker'] ?? (outer.counter ? `${outer.counter.next++}.` : '•')} `
      },
      onclosetag(name) {
        if (BLOCKS.has(name)) finish()
        if (name === 'li') marker = ''
        stack.pop()
      },
      ontext(text) {
        const { marks, keepsSpaces, isSkipped } = stack.at(-1)!
        if (isSkipped) return
        const spaced = keepsSpaces ? text.replace(/\r\n?/g, '\n') : text.replace(/[ \t\r\n\f]+/g, ' ')
        const space = keepsSpaces ? '\n' : ' '
        const [from, to] = [spaced.startsWith(space) ? 1 : 0, spaced.endsWith(space) ? -1 : undefined]
        if (from > 0) gap ??= { text: space, marks }
        if (spaced.slice(from, to)) add(spaced.slice(from, to), marks)
        if (to) gap ??= { text: space, marks }
      },
      oncomment(text) {
        if (commentsAreNotes && text.trim()) add(text.trim(), { note: true })
      },
    },
    { recognizeSelfClosing: true, recognizeCDATA: true },
  )
  parser.end(html)
  finish()
  return blocks
}

function contextOf(outer: Context, name: string, attrs: Attributes, style: string): Context {
  const context = { ...outer, marks: { ...outer.marks } }
  const turn = (mark: keyof Marks, isOn: boolean) => {
    if (isOn) Object.assign(context.marks, { [mark]: true })
    else delete context.marks[mark]
  }
  for (const [mark, tags] of MARK_TAGS) if (tags.has(name)) turn(mark, true)
  if (/^h[1-6]$/.test(name)) Object.assign(context, { kind: 'heading', level: Number(name[1]) })
  // A link's underline and a heading's weight are their own look, and no emphasis.
  if (style.length > 1 && name !== 'a' && context.kind !== 'heading')
    for (const [mark, pattern] of MARK_STYLES) {
      const last = [...style.matchAll(pattern)].at(-1)
      if (last) turn(mark, last[1] !== undefined)
    }
  if (name === 'blockquote' || name === 'pre') context.kind = 'quote'
  if (name === 'pre') context.keepsSpaces = true
  if (name === 'ol') context.counter = { next: Number(attrs.start) || 1 }
  if (name === 'ul') context.counter = undefined
  if (SKIPPED.has(name) || /\b(?:doc-)?pagebreak\b/.test(attrs['epub:type'] ?? attrs.role ?? ''))
    context.isSkipped = outer.isSkipped || SKIPPED.has(name) || !BLOCKS.has(name)
  return context
}

import MarkdownIt from 'markdown-it'
import cjkFriendly from 'markdown-it-cjk-friendly'
import { fileRefusal } from '../plumbing/refusal'
import { jointBetween } from '../text/unwrap'

const DEEPEST = 100
/** A paragraph's words lie a level further in. The library drops what is well past that, without a word. */
const DEEPEST_WORDS = DEEPEST + 1
const KNOWN_TAG =
  /^<(?:!--|\/?(?:a|b|i|u|s|p|em|strong|del|br|hr|img|div|span|center|sup|sub|small|cite|blockquote|h[1-6])(?:\s*\/?>|\s+[\w-]+=))/i

// Novelists indent paragraphs, and `[Note]: word` is their text: neither is code or a link's definition.
const markdown = new MarkdownIt({ html: true, maxNesting: DEEPEST_WORDS + 2 })
  .use(cjkFriendly)
  .disable(['code', 'reference'])
const { rules } = markdown.renderer

// Anything else in angle brackets, such as <sigh>, is the writer's words.
rules.html_inline = rules.html_block = (tokens, at) => {
  const { content, block } = tokens[at]!
  const html = content.replace(/<!--[^]*?(?:-->|$)|<[^<>]*>?/g, (tag) =>
    KNOWN_TAG.test(tag) && tag.endsWith('>') ? tag : markdown.utils.escapeHtml(tag),
  )
  return block ? `<div>${html}</div>` : html
}

rules.softbreak = (tokens, at) => {
  const [before, after] = [tokens[at - 1]?.content ?? '', tokens[at + 1]?.content ?? '']
  return /[。！？][”」』]?$/.test(before.slice(-2)) ? '<br>' : jointBetween(before, after)
}

// A dash may open a line of dialogue, so an item keeps the sign that it was written with.
rules.list_item_open = (tokens, at) => {
  const { info, markup } = tokens[at]!
  return `<li data-marker="${info}${markup === '*' || markup === '+' ? '•' : markup}">`
}

export function markdownToHtml(text: string): string {
  const tokens = markdown.parse(text, {})
  if (tokens.some(({ level }) => level > DEEPEST_WORDS)) throw fileRefusal('tooNested', { limit: DEEPEST })
  return markdown.renderer.render(tokens, markdown.options, {})
}

const NO_BREAK = '\u00a0'

/** Opening and closing, for `"` and then for `'`. */
const ENGLISH = '“”‘’'
const QUOTES: Record<string, string> = {
  fr: '«»“”',
  es: '«»“”',
  it: '«»“”',
  ca: '«»“”',
  'pt-pt': '«»“”',
  ru: '«»„“',
  uk: '«»„“',
  de: '„“‚‘',
  cs: '„“‚‘',
  pl: '„”«»',
  sv: '””’’',
  fi: '””’’',
  ja: '「」『』',
  'zh-tw': '「」『』',
  'zh-hk': '「」『』',
  'zh-hant': '「」『』',
}

const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\u3000-\u303f\uff00-\uffef]$/u

export function primaryLanguage(tag: string | undefined): string {
  return tag?.toLowerCase().split('-')[0] ?? ''
}

/** What a typed `"` or `'` becomes after the text `before`. It also takes the place of the last `replaces` characters. */
export function typographicQuote(typed: '"' | "'", before: string, tag: string): { text: string; replaces: number } {
  const language = primaryLanguage(tag)
  const signs = QUOTES[tag.toLowerCase().split('-').slice(0, 2).join('-')] ?? QUOTES[language] ?? ENGLISH
  const [opening, closing] = (typed === '"' ? signs : signs.slice(2)) as unknown as [string, string]
  const isOpen = before.lastIndexOf(opening) > before.lastIndexOf(closing)
  const isSpaced = language === 'fr' && typed === '"'
  if (isSpaced && isOpen) return { text: NO_BREAK + closing, replaces: /\s$/.test(before) ? 1 : 0 }

  // Chinese has no spaces to go by, and a dash may break off a speech or lead into one.
  const isUnclear = UNSPACED.test(before) || /[—–-]$/.test(before)
  const follows = (sign: string | undefined) => before.endsWith(sign!) && signs[0] !== signs[1]
  const opens = isUnclear ? !isOpen : /(?:^|[\s([{¿¡])$/.test(before) || follows(signs[0]) || follows(signs[2])
  if (opens) return { text: opening + (isSpaced ? NO_BREAK : ''), replaces: 0 }
  const isApostrophe = typed === "'" && (!isOpen || (language === 'fr' && ELISION.test(before)))
  return { text: isApostrophe ? '’' : closing, replaces: 0 }
}

const ELISION = /(?:(?<!\p{L})[cdjlmnst]|qu|aujourd)$/iu

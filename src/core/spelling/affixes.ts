/** One rule of a Hunspell .aff file: take `strip` off a stem that fits `condition`, and put `add` in its place. */
export interface Affix {
  flag: string
  strip: string
  add: string
  /** The flags of the affixes that may go on top of this one. */
  next: string
  condition: RegExp | undefined
  /** Whether a prefix and a suffix may go on one stem. */
  combines: boolean
}

const MARKERS = ['NEEDAFFIX', 'FORBIDDENWORD', 'ONLYINCOMPOUND', 'NOSUGGEST', 'KEEPCASE', 'CIRCUMFIX'] as const
export type Marker = (typeof MARKERS)[number]

/** What an .aff file says, but for compounds, which the bundled dictionaries use only for numbers. */
export class Affixes {
  /** By what they add. */
  readonly prefixes = new Map<string, Affix[]>()
  readonly suffixes = new Map<string, Affix[]>()
  /** Common slips, each with what was meant. */
  readonly replacements: [slip: RegExp, meant: string][] = []
  /** The language's letters, the commonest first. */
  letters = ''
  readonly #markers = new Map<string, string>()
  readonly #combines = new Map<string, boolean>()
  readonly #conditions = new Map<string, RegExp>()
  #flagLength = 1

  /** Takes the file's next line. */
  read(line: string): void {
    const [name, first = '', second = '', third, fourth] = line.trim().split(/\s+/)
    if (name === 'FLAG' && first === 'long') this.#flagLength = 2
    else if (name === 'TRY') this.letters = [...new Set(first.toLowerCase())].join('')
    else if (MARKERS.includes(name as Marker)) this.#markers.set(name!, first)
    else if (name === 'REP' && second)
      this.replacements.push([new RegExp(first.replaceAll('_', ' '), 'g'), second.replaceAll('_', ' ')])
    else if (name === 'PFX' || name === 'SFX') {
      const combines = this.#combines.get(name + first)
      if (combines === undefined) return void this.#combines.set(name + first, second === 'Y')
      const [add = '', next = ''] = third!.split('/')
      const condition =
        fourth && fourth !== '.' ? this.#condition(name === 'PFX' ? `^${fourth}` : `${fourth}$`) : undefined
      const affix = { flag: first, strip: orNothing(second), add: orNothing(add), next, condition, combines }
      const table = name === 'PFX' ? this.prefixes : this.suffixes
      if (!table.get(affix.add)?.push(affix)) table.set(affix.add, [affix])
    }
  }

  has(flags: string, flag: string): boolean {
    for (let at = flags.indexOf(flag); at >= 0; at = flags.indexOf(flag, at + 1))
      if (at % this.#flagLength === 0) return true
    return false
  }

  marks(flags: string | undefined, marker: Marker): boolean {
    const flag = this.#markers.get(marker)
    return flag !== undefined && flags !== undefined && this.has(flags, flag)
  }

  #condition(pattern: string): RegExp {
    // A hyphen between brackets is a letter here, not a range.
    if (!this.#conditions.has(pattern)) this.#conditions.set(pattern, new RegExp(pattern.replaceAll('-', '\\-')))
    return this.#conditions.get(pattern)!
  }
}

const orNothing = (text: string) => (text === '0' ? '' : text)

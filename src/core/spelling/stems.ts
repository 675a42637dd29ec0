export interface Stem {
  word: string
  flags: string
}

const [SLASH, LINE_END] = [47, 10]

/** A Hunspell .dic file, kept as its text with a hash table of line starts: a tenth of the memory of a Map. */
export class Stems {
  readonly #text: string
  readonly #starts: Int32Array

  constructor(text: string) {
    this.#text = text.endsWith('\n') ? text : `${text}\n`
    // The first line gives the number of the others.
    this.#starts = new Int32Array(2 ** Math.ceil(Math.log2(Number.parseInt(text) * 1.5 + 2)))
    for (let start = this.#after(0); start < this.#text.length; start = this.#after(start)) {
      let slot = this.#slotOf(this.#text, start, this.#wordEnd(start))
      while (this.#starts[slot]) slot = (slot + 1) % this.#starts.length
      this.#starts[slot] = start
    }
  }

  /** The entries spelled so, in any case. */
  find(word: string): Stem[] {
    const found: Stem[] = []
    const starts = this.#starts
    for (let slot = this.#slotOf(word, 0, word.length); starts[slot]; slot = (slot + 1) % starts.length) {
      if (this.#wordEnd(starts[slot]!) - starts[slot]! !== word.length) continue
      const stem = this.#stemAt(starts[slot]!)
      if (stem.word.toLowerCase() === word.toLowerCase()) found.push(stem)
    }
    return found
  }

  *startingWith(isWanted: (letter: string) => boolean): Generator<Stem> {
    for (const start of this.#starts) if (start && isWanted(this.#text[start]!)) yield this.#stemAt(start)
  }

  #stemAt(start: number): Stem {
    const end = this.#wordEnd(start)
    return { word: this.#text.slice(start, end), flags: this.#text.slice(end + 1, this.#after(start) - 1) }
  }

  #after(start: number): number {
    return this.#text.indexOf('\n', start) + 1
  }

  #wordEnd(start: number): number {
    let end = start
    while (this.#text.charCodeAt(end) !== SLASH && this.#text.charCodeAt(end) !== LINE_END) end++
    return end
  }

  /** The bits that tell a Latin capital from its small letter are left out. */
  #slotOf(text: string, from: number, to: number): number {
    let hash = 0x811c9dc5
    for (let at = from; at < to; at++) {
      const code = text.charCodeAt(at)
      hash = Math.imul(hash ^ (code | (code < 0x100 ? 0x20 : 1)), 0x01000193)
    }
    return (hash >>> 8) % this.#starts.length
  }
}

const ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz'

/** Makes ids of `length` letters from a source of numbers in [0, 1). Short, because models read and repeat them. */
export function idMaker(random: () => number, length = 10): () => string {
  return () => {
    let id = ''
    while (id.length < length) id += ALPHABET[Math.floor(random() * ALPHABET.length)]
    return id
  }
}

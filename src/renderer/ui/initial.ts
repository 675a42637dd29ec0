const letters = new Intl.Segmenter()

export function initialOf(name: string): string | undefined {
  return letters.segment(name).containing(0)?.segment.toUpperCase()
}

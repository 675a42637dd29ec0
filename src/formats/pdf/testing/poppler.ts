import { execFileSync, spawnSync } from 'node:child_process'

export const hasPoppler = spawnSync('pdftoppm', ['-v']).status === 0

const run = (tool, args, pdf) => execFileSync(tool, args, { input: pdf, maxBuffer: 2 ** 28 })

/** The lines of each page, with runs of spaces squeezed. */
export function pdfLines(pdf) {
  const pages = run('pdftotext', ['-layout', '-', '-'], pdf).toString().split('\f').slice(0, -1)
  return pages.map((page) =>
    page
      .split('\n')
      .map((line) => line.replace(/ +/g, ' ').trim())
      .filter(Boolean),
  )
}

export const pdfReport = (tool, pdf, ...args) => run(tool, [...args, '-'], pdf).toString()

/** A page as it renders, from 1. Lengths are in points. */
export function renderPage(pdf, page) {
  const scale = 2
  const image = run('pdftoppm', ['-r', `${72 * scale}`, '-f', `${page}`, '-l', `${page}`, '-'], pdf)
  const [header, columns] = /^P6\s(\d+)\s\d+\s255\s/.exec(image.toString('latin1', 0, 30))
  const at = (x, y) => header.length + (y * Number(columns) + x) * 3
  const pixels = (x, y, width, height) =>
    Array.from({ length: height * scale }, (_, row) =>
      Array.from({ length: width * scale }, (_, column) => image[at(x * scale + column, y * scale + row) + 1]),
    ).flat()
  return {
    pixels,
    color: (x, y) => `#${image.toString('hex', at(x * scale, y * scale), at(x * scale, y * scale) + 3)}`,
    /** How much of a box is dark, from 0 to 1. */
    ink: (...box) => pixels(...box).reduce((sum, value) => sum + 1 - value / 255, 0) / (box[2] * box[3] * scale ** 2),
  }
}

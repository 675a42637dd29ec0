import { existsSync, globSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'

const PAGES = globSync(['*.md', 'docs/*.md'])
const SOURCES = globSync('{src,e2e,bench,scripts}/**/*.{ts,tsx,js,css}', { exclude: ['**/node_modules'] }).map(
  (path) => `/${path.replaceAll('\\', '/')}`,
)

function matchesIn(page, pattern) {
  const prose = readFileSync(page, 'utf8').replace(/^```[^]*?^```/gm, '')
  return Array.from(prose.matchAll(pattern), ([, match]) => match)
}

/** As GitHub makes them from headings. */
const anchorsOf = (page) =>
  matchesIn(page, /^#+ (.+)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  )

function leadsSomewhere(page, link) {
  const [file, anchor] = link.split('#')
  const target = file ? join(dirname(page), file) : page
  return existsSync(target) && (!anchor || anchorsOf(target).includes(anchor))
}

test.each(PAGES)('the links and source files in %s exist', (page) => {
  expect(matchesIn(page, /\]\((?!https?:)([^)]+)\)/g).filter((link) => !leadsSomewhere(page, link))).toEqual([])
  // A capital stands for a name of the reader's own, and `out` is built.
  const named = matchesIn(page, /`((?!out\/)[a-z][a-z\d/.-]*\.(?:tsx?|js|css))`/g)
  expect(named.filter((name) => !SOURCES.some((path) => path.endsWith(`/${name}`)) && !existsSync(name))).toEqual([])
})

// Writes out/main/licences.html from the packages whose code, fonts or data the build took in.
import { mkdirSync, readdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join, resolve } from 'node:path'
import type { Plugin } from 'vite'

const PACKAGE_ROOT = /^.*\/node_modules\/(?:@[^/]+\/)?[^/]+/
const NOTICE = /^(licen[cs]e|copying|notice|ofl)/i
/** What the bundler cannot see: Electron, and a library that docx has copied into its own file. */
const UNSEEN = [
  resolve('node_modules/electron/index.js'),
  createRequire(realpathSync('node_modules/docx/package.json')).resolve('nanoid'),
]

interface Manifest {
  name: string
  version: string
  license?: string
  author?: string | { name: string }
  homepage?: string
  repository?: string | { url: string }
}

/** Main, the preload script and the renderer are built in turn, and each adds its files. */
const files = new Set(UNSEEN)

export const licences: Plugin = {
  name: 'licences',
  generateBundle(_, bundle) {
    const { root } = this.environment.config
    for (const output of Object.values(bundle))
      for (const id of output.type === 'chunk' ? output.moduleIds : output.originalFileNames)
        if (!id.startsWith('\0')) files.add(resolve(root, id.split('?')[0]!))
  },
  closeBundle() {
    mkdirSync('out/main', { recursive: true })
    writeFileSync('out/main/licences.html', page())
  },
}

const manifestOf = (root: string) => JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')) as Manifest
const escape = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')

/** Each package's folder, with the folders in it that may hold a notice of their own. */
function packageFolders(): Map<string, Set<string>> {
  const packages = new Map<string, Set<string>>()
  for (const file of [...files].map((path) => path.replaceAll('\\', '/'))) {
    const [root] = PACKAGE_ROOT.exec(file) ?? []
    if (root) packages.set(root, (packages.get(root) ?? new Set([root])).add(dirname(file)))
  }
  return packages
}

function entryFor(root: string, folders: Set<string>): [title: string, html: string] {
  const { name, version, license: declared, author, homepage, repository } = manifestOf(root)
  const notices = [...folders].flatMap((folder) =>
    readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isFile() && NOTICE.test(entry.name))
      .map((entry) => readFileSync(join(folder, entry.name), 'utf8').trim()),
  )
  // A few packages name their licence only in its file.
  const license = declared ?? (/^Apache License\s+Version 2\.0/.test(notices[0] ?? '') ? 'Apache-2.0' : '')
  if (!license && notices.length === 0) throw new Error(`${name} states no licence, so it cannot be shipped.`)
  const credit = [
    typeof author === 'object' ? author.name : author,
    homepage ?? (typeof repository === 'object' ? repository.url : repository),
  ]
  const text = [credit.filter(Boolean).join('\n'), ...new Set(notices)].join('\n\n')
  const summary = `<summary><b>${escape(name)}</b> ${escape(version)} <i>${escape(license)}</i></summary>`
  return [`${name} ${version}`, `<details>${summary}<pre>${escape(text)}</pre></details>`]
}

function page(): string {
  const entries = new Map([...packageFolders()].map(([root, folders]) => entryFor(root, folders)))
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Third-party licences</title>
<style>
  :root { color-scheme: light dark; font: 13px/1.5 system-ui, sans-serif }
  body { margin: 24px }
  details { border-top: 1px solid #8883 }
  summary { padding: 6px 0; cursor: pointer }
  i { float: right; font-style: normal }
  pre { font-size: 12px; white-space: pre-wrap; overflow-wrap: anywhere }
</style>
<p>Scenaloom includes these libraries, fonts and dictionaries. The source of each is the npm package of that name and version.</p>
${[...entries.keys()]
  .toSorted()
  .map((title) => entries.get(title))
  .join('\n')}
`
}

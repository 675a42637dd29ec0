// What it takes to bundle libraries that expect to lie in node_modules.
import { hash } from 'node:crypto'
import { existsSync, readFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import type { Plugin } from 'vite'

/**
 * electron-vite declares `require` in every chunk whose text mentions it, which is a syntax error beside a library that
 * declares its own. Rolldown supplies `require` by scope, so only the two path names need defining.
 */
export const withoutTextualShim: Plugin = {
  name: 'without-textual-shim',
  config: () => ({ define: { __dirname: 'import.meta.dirname', __filename: 'import.meta.filename' } }),
  configResolved: ({ plugins }) => {
    delete plugins.find(({ name }) => name === 'vite:esm-shim')?.renderChunk
  },
}

const FILE_BESIDE_MODULE = /new URL\((['"`])(\.\.?\/[\w./-]+\.(?:trie|icc))\1,\s*import\.meta\.url\)/g

/** Copies the data files that the PDF libraries read from beside their own code. Vite does so only for a browser. */
export const libraryDataFiles: Plugin = {
  name: 'library-data-files',
  transform: {
    filter: { id: /node_modules/, code: 'import.meta.url' },
    handler(code, id) {
      return code.replace(FILE_BESIDE_MODULE, (original, _quote, path: string) => {
        const file = join(dirname(id), path)
        if (!existsSync(file)) return original
        const source = readFileSync(file)
        const fileName = `${hash('sha256', source).slice(0, 8)}-${basename(file)}`
        this.emitFile({ type: 'asset', fileName, source })
        return `new URL('./${fileName}', import.meta.url)`
      })
    },
  },
}

/** Lets the files be CommonJS under the names that AI apps' configurations hold, in a package of ES modules. */
export const commonJsFolder: Plugin = {
  name: 'commonjs-folder',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'package.json', source: '{ "type": "commonjs" }\n' })
  },
}

import { resolve } from 'node:path'
import optimizeLocales from '@react-aria/optimize-locales-plugin'
import react from '@vitejs/plugin-react'
import { defineConfig } from 'electron-vite'
import { licences } from './scripts/licences'
import { commonJsFolder, libraryDataFiles, withoutTextualShim } from './scripts/node-bundling'
import { withOneSectionSearch, withoutModalityLeak } from './scripts/react-aria-patches'
import { LOCALES } from './src/core/i18n/locale'

const alias = { '@core': resolve('src/core'), '@formats': resolve('src/formats') }
/** One letter beyond Latin-1 would make V8 keep a whole file at two bytes a character. */
const minify = { compress: true, mangle: true, codegen: { asciiOnly: true } }

export default defineConfig({
  // The app, the command and the server are one build, so they share their libraries and fonts.
  // Each loads only the chunks that it reaches.
  main: {
    resolve: { alias },
    plugins: [libraryDataFiles, withoutTextualShim, commonJsFolder, licences],
    build: {
      // The command also runs on plain Node.
      target: 'node20.19',
      externalizeDeps: false,
      minify: true,
      rolldownOptions: {
        input: { index: resolve('src/main/index.ts'), scenaloom: resolve('src/bin.ts') },
        // Optional native accelerators of ws and pg, which work without them.
        external: [/^node:/, 'bufferutil', 'utf-8-validate', 'pg-native'],
        output: {
          // An ES import of one of Node's modules also loads all that it keeps for later, such as fetch with node:http.
          format: 'cjs',
          strict: true,
          entryFileNames: '[name].js',
          // Flat, so that the app's root is two folders above any chunk.
          chunkFileNames: '[name]-[hash].js',
          keepNames: true,
          minify,
        },
      },
    },
  },
  preload: {
    resolve: { alias },
    plugins: [licences],
    // A sandboxed preload script cannot be an ES module.
    build: { externalizeDeps: false, rolldownOptions: { output: { format: 'cjs' } } },
  },

  renderer: {
    resolve: { alias },
    // React Aria brings its own strings in 34 languages.
    plugins: [
      react(),
      { ...optimizeLocales.vite({ locales: [...LOCALES] }), enforce: 'pre' },
      withoutModalityLeak,
      withOneSectionSearch,
      licences,
    ],
    worker: { format: 'es' },
    build: {
      minify: true,
      assetsInlineLimit: 0,
      chunkSizeWarningLimit: 4000,
      // Each file costs a round trip to main. In one file, a feature's code still runs only when it is first imported.
      rolldownOptions: { output: { codeSplitting: false, minify } },
    },
  },
})

import type { KnipConfig } from 'knip'

export default {
  // Beyond those that knip finds in the other tools' configurations.
  entry: [
    'src/renderer/main.tsx',
    'src/main/generation/testing/doomed-app.ts',
    'e2e/guide/{playwright.config,screenshots}.ts',
    'bench/*.bench.ts',
    'bench/stock-editor/page.ts',
    'scripts/{packaging.ts,render-icon.js}',
  ],
  compilers: { css: (text: string) => (text.match(/(?<=@)import '[^']+'/g) ?? []).join('\n') },
  // Read by path, or loaded with createRequire.
  ignoreDependencies: ['dictionary-.*', 'hunspell-asm'],
  ignoreBinaries: ['apt-get', 'espeak-ng', 'ldd', 'micromamba', 'openbox', 'openssl', 'pdftoppm', 'soffice', 'Xvfb'],
} satisfies KnipConfig

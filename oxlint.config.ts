import { defineConfig } from 'oxlint'

// The import rules of docs/architecture.md. A later entry replaces an earlier one, so each lists all that it forbids.
const folders = (...names: string[]) => names.flatMap((name) => [`../${name}`, `../${name}/**`, `../**/${name}/**`])
const PROCESSES = ['main', 'renderer', 'preload', 'cli', 'server']
const otherProcesses = (own: string) => folders(...PROCESSES.filter((name) => name !== own))
const ELECTRON = ['electron', 'electron/**', 'electron-store', 'electron-log', 'electron-log/**']
const REACT = ['react', 'react/**', 'react-dom', 'react-dom/**']
const inMain = (...forbidden: string[]) => [...otherProcesses('main'), ...REACT, ...forbidden]
const inRenderer = (...forbidden: string[]) => [
  ...otherProcesses('renderer'),
  ...ELECTRON,
  'node:*',
  '@formats/**',
  ...forbidden,
]

const FORBIDDEN_IMPORTS: [files: string, patterns: string[]][] = [
  ['src/core/**', [...folders(...PROCESSES), '@formats/**', 'node:*', ...ELECTRON, ...REACT, 'prosemirror-view']],
  ['src/formats/**', [...folders(...PROCESSES), ...ELECTRON, ...REACT]],
  ['src/cli/**', [...otherProcesses('cli'), ...ELECTRON, ...REACT]],
  ['src/server/**', [...otherProcesses('server'), ...ELECTRON, ...REACT]],
  ['src/preload/**', [...otherProcesses('preload'), 'node:*']],
  ['src/main/**', inMain(...ELECTRON, 'node:sqlite')],
  ['src/main/shell/**', inMain('node:sqlite', ...folders('store'))],
  ['src/main/mcp/**', inMain(...ELECTRON, 'node:sqlite', ...folders('shell', 'store'))],
  ['src/main/operations/**', inMain(...ELECTRON, 'node:sqlite', ...folders('shell', 'mcp'))],
  [
    'src/main/{documents,sync,generation}/**',
    inMain(...ELECTRON, 'node:sqlite', ...folders('shell', 'mcp', 'operations')),
  ],
  [
    'src/main/store/**',
    inMain(...ELECTRON, ...folders('shell', 'mcp', 'operations', 'documents', 'sync', 'generation')),
  ],
  ['src/renderer/**', inRenderer()],
  // A feature is one flat folder, so anything one level up is another feature.
  ['src/renderer/features/**', inRenderer(...folders('app', 'features'), '../[a-z]*/**')],
  ['src/renderer/editor/**', inRenderer(...folders('app', 'features'))],
  ['src/renderer/data/**', inRenderer(...folders('app', 'features', 'editor', 'ui'))],
  ['src/renderer/ui/**', inRenderer(...folders('app', 'features', 'editor'))],
]

export default defineConfig({
  plugins: ['typescript', 'import', 'unicorn', 'oxc', 'react', 'jsx-a11y'],
  categories: { correctness: 'error' },
  ignorePatterns: ['out', 'dist'],
  rules: {
    'import/no-cycle': 'error',
    // The type checker covers this, and knows Vite's ?nodeWorker and ?raw imports.
    'import/default': 'off',
    'typescript/no-explicit-any': 'error',
    'typescript/no-misused-promises': 'error',
    'typescript/no-misused-spread': 'off',
    'react/rules-of-hooks': 'error',
    'jsx-a11y/no-autofocus': 'off',
    'max-lines': ['error', { max: 400, skipBlankLines: true }],
    eqeqeq: 'error',
  },
  overrides: [
    ...FORBIDDEN_IMPORTS.map(([files, group]) => ({
      files: [files],
      rules: {
        'no-restricted-imports': [
          'error',
          { patterns: [{ group: [...group, '**/utils', '**/utils/**'], message: 'See docs/architecture.md.' }] },
        ] as ['error', object],
      },
    })),
    { files: ['**/*.test.{ts,tsx}', '**/testing/**'], rules: { 'no-restricted-imports': 'off' } },
    { files: ['src/core/i18n/messages/**'], rules: { 'max-lines': 'off' } },
    // Playwright reads a fixture's needs from its first parameter, which may be empty.
    { files: ['e2e/**'], rules: { 'no-empty-pattern': 'off', 'react/rules-of-hooks': 'off' } },
  ],
})

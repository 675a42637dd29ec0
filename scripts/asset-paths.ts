import type { Plugin } from 'vite'

/** For tests and benchmarks: `import path from 'file?asset'` gives the file where it lies. The build copies it instead. */
export const assetPaths: Plugin = {
  name: 'asset-paths',
  enforce: 'pre',
  load: (id) => (id.endsWith('?asset') ? `export default ${JSON.stringify(id.slice(0, -'?asset'.length))}` : null),
}

import type { Plugin } from 'vite'

const HANDLER = /let handler = \(\)=>\{\s*setModality\((\S+)\);/

/**
 * Each React Aria row that can be dragged sets its state to the input modality at every key, changed or not. React
 * queues such an update until the row next renders, so a scene list grew by 7 KB a key. This sets only a change.
 */
export const withoutModalityLeak: Plugin = {
  name: 'without-modality-leak',
  transform: {
    filter: { id: /react-aria\/dist\/private\/interactions\/useFocusVisible\./ },
    handler(code) {
      if (!HANDLER.test(code)) this.error('React Aria has changed. Run the growth benchmark without this plugin.')
      return code.replace(HANDLER, 'let told; let handler = ()=>{ if (told !== $1) setModality(told = $1);')
    },
  },
}

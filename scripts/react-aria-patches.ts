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

const SECTION_SEARCH =
  /let nodes = \[\s*\.\.\.collection\s*\];([^]{0,400}?)nodes\.find\(\(node\)=>node\.type === 'section'\)/

/** Each row of a long list goes through the whole list to see whether it has sections. This looks once for each list. */
export const withOneSectionSearch: Plugin = {
  name: 'with-one-section-search',
  transform: {
    filter: { id: /react-aria\/dist\/private\/gridlist\/useGridListItem\./ },
    handler(code) {
      if (!SECTION_SEARCH.test(code)) this.error('React Aria has changed. Run the tools benchmark without this plugin.')
      const search = `if (!sectioned.has(collection)) sectioned.set(collection, [...collection].some(({ type }) => type === 'section'));`
      return `${code.replace(SECTION_SEARCH, `${search}$1sectioned.get(collection)`)}\nconst sectioned = new WeakMap()`
    },
  },
}

import type { Plugin } from 'vite'

/** The build fails once `pattern` is no longer in the file, and names the benchmark that tells if it is still needed. */
function patch(
  name: string,
  file: RegExp,
  pattern: RegExp,
  benchmark: string,
  change: (code: string) => string,
): Plugin {
  return {
    name,
    transform: {
      filter: { id: file },
      handler(code) {
        if (!pattern.test(code))
          this.error(`React Aria has changed. Run the ${benchmark} benchmark without this plugin.`)
        return change(code)
      },
    },
  }
}

const HANDLER = /let handler = \(\)=>\{\s*setModality\((\S+)\);/

/**
 * Each React Aria row that can be dragged sets its state to the input modality at every key, changed or not. React
 * queues such an update until the row next renders, so a scene list grew by 7 KB a key. This sets only a change.
 */
export const withoutModalityLeak = patch(
  'without-modality-leak',
  /react-aria\/dist\/private\/interactions\/useFocusVisible\./,
  HANDLER,
  'growth',
  (code) => code.replace(HANDLER, 'let told; let handler = ()=>{ if (told !== $1) setModality(told = $1);'),
)

const SECTION_SEARCH =
  /let nodes = \[\s*\.\.\.collection\s*\];([^]{0,400}?)nodes\.find\(\(node\)=>node\.type === 'section'\)/

/** Each row of a long list goes through the whole list to see whether it has sections. This looks once for each list. */
export const withOneSectionSearch = patch(
  'with-one-section-search',
  /react-aria\/dist\/private\/gridlist\/useGridListItem\./,
  SECTION_SEARCH,
  'tools',
  (code) => {
    const search = `if (!sectioned.has(collection)) sectioned.set(collection, [...collection].some(({ type }) => type === 'section'));`
    return `${code.replace(SECTION_SEARCH, `${search}$1sectioned.get(collection)`)}\nconst sectioned = new WeakMap()`
  },
)

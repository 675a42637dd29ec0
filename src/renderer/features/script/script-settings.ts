import { cachedBy } from '@core/document/cached-by'
import type { ScriptSettings } from '@core/document/manuscript'
import { metaMap, readScriptMeta } from '@core/document/stored-meta'
import type * as Y from 'yjs'
import { Store } from '../../data/store'

/** A script's settings, as one object for as long as they stay the same. */
export const settingsOf = cachedBy((doc: Y.Doc): Store<ScriptSettings | undefined> => {
  const store = new Store(readScriptMeta(doc).settings)
  metaMap(doc).observe(() => {
    const { settings } = readScriptMeta(doc)
    if (JSON.stringify(settings) !== JSON.stringify(store.get())) store.set(settings)
  })
  return store
})

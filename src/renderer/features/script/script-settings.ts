import type { ScriptSettings } from '@core/document/manuscript'
import { metaMap, readScriptMeta } from '@core/document/stored-meta'
import type * as Y from 'yjs'
import { Store } from '../../data/store'

const stores = new WeakMap<Y.Doc, Store<ScriptSettings | undefined>>()

/** A script's settings, as one object for as long as they stay the same. */
export function settingsOf(doc: Y.Doc): Store<ScriptSettings | undefined> {
  const known = stores.get(doc)
  if (known) return known
  const store = new Store(readScriptMeta(doc).settings)
  metaMap(doc).observe(() => {
    const { settings } = readScriptMeta(doc)
    if (JSON.stringify(settings) !== JSON.stringify(store.get())) store.set(settings)
  })
  stores.set(doc, store)
  return store
}

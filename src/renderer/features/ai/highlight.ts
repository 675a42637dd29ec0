import type { Locale } from '@core/i18n/locale'
import { aiMessages as m } from '@core/i18n/messages/ai'
import { translate } from '@core/i18n/translate'
import type { Editor } from '../../editor/editor'
import { hueColor } from '../../ui/HueDot'
import styles from './pencil.module.css'

/** Tints the words that each app wrote, in that app's hue. Returns what ends that. */
export function highlightAuthors(editor: Editor, locale: Locale): () => void {
  const decorations = editor.decorate(({ runs }) => {
    let to = 0
    return runs.flatMap(({ text, marks }) => {
      to += text.length
      const app = marks?.author
      if (!app) return []
      const title = translate(locale, m.writtenBy, { app })
      return [
        { from: to - text.length, to, attrs: { class: styles.authored, style: `--hue: ${hueColor(app)}`, title } },
      ]
    })
  })
  decorations.refresh()
  return () => decorations.remove()
}

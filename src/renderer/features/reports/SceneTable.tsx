import { bibleMessages } from '@core/i18n/messages/bible'
import { editorMessages } from '@core/i18n/messages/editor'
import { reportMessages as m } from '@core/i18n/messages/reports'
import { writeEighths, type SceneReport, type ScriptReport } from '@core/reports/script-report'
import type { ReactNode } from 'react'
import { useTranslate } from '../../data/locale'
import { Section } from '../../ui/Page'
import styles from './reports.module.css'
import { useFirstFew } from './use-first-few'

interface Props {
  report: ScriptReport
  onOpen: (scene: SceneReport) => void
  actions: ReactNode
}

export function SceneTable({ report, onOpen, actions }: Props) {
  const t = useTranslate()
  const [shown, toggle] = useFirstFew(report.scenes, 20)
  return (
    <Section title={t(editorMessages.scenes)} actions={actions}>
      <div className={styles.sheet}>
        <table className={styles.table}>
          <thead>
            <tr>
              {[m.scene, m.heading, bibleMessages.characters, m.page, m.length].map((heading) => (
                <th key={heading.en}>{t(heading)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map((scene) => (
              <tr key={scene.start}>
                <td>{scene.number}</td>
                <td>
                  <button type="button" onClick={() => onOpen(scene)}>
                    {scene.heading.toUpperCase() || scene.number}
                  </button>
                </td>
                <td title={scene.characters.join(', ')}>{scene.characters.join(', ')}</td>
                <td>{scene.page}</td>
                <td>{writeEighths(scene.eighths)}</td>
              </tr>
            ))}
          </tbody>
        </table>
        {toggle}
      </div>
    </Section>
  )
}

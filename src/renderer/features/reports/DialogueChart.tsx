import { reportMessages as m } from '@core/i18n/messages/reports'
import type { ScriptReport } from '@core/reports/script-report'
import { type ReactNode, useState } from 'react'
import { useTranslate } from '../../data/locale'
import { BarChart } from '../../ui/BarChart'
import { Segmented } from '../../ui/Choice'
import { Section } from '../../ui/Page'
import styles from './reports.module.css'
import { useFirstFew } from './use-first-few'

const MEASURES = ['words', 'lines'] as const

interface Props {
  report: ScriptReport
  hueOf: (speaker: string) => string
  actions: ReactNode
}

export function DialogueChart({ report, hueOf, actions }: Props) {
  const t = useTranslate()
  const [measure, setMeasure] = useState<(typeof MEASURES)[number]>('words')
  const [shown, toggle] = useFirstFew(report.characters.toSorted((a, b) => b[measure] - a[measure]))
  const options = MEASURES.map((id) => ({ id, label: t(m[id]) }))
  return (
    <Section
      title={t(m.dialogue)}
      actions={
        <>
          <Segmented label={t(m.measure)} hideLabel options={options} value={measure} onChange={setMeasure} />
          {actions}
        </>
      }
    >
      <div className={styles.sheet}>
        <BarChart
          label={t(m.dialogue)}
          bars={shown.map((character) => ({
            label: character.name,
            value: character[measure],
            hue: hueOf(character.name),
          }))}
        />
        {toggle}
      </div>
    </Section>
  )
}

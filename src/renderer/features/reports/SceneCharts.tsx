import { reportMessages as m } from '@core/i18n/messages/reports'
import { DAYLIGHTS } from '@core/reports/daylight'
import { writeEighths, type SceneReport, type ScriptReport } from '@core/reports/script-report'
import type { ReportTable } from '@core/reports/tables'
import { type ReactNode, useMemo } from 'react'
import { useTranslate } from '../../data/locale'
import { hueColor } from '../../ui/HueDot'
import { Section } from '../../ui/Page'
import { Legend } from './Legend'
import styles from './reports.module.css'
import { SceneAxis } from './SceneAxis'
import { useFirstFew } from './use-first-few'

interface Props {
  report: ScriptReport
  hueOf: (speaker: string) => string
  onOpen: (scene: SceneReport) => void
  exportButton: (table: ReportTable) => ReactNode
}

/** One path of upright bars, each in its scene's column, so that a thousand scenes cost one element. */
function bars(count: number, tops: readonly (readonly [column: number, top: number])[]): string {
  const width = Math.min(0.78, count / 24)
  return tops.map(([column, top]) => `M${column + (1 - width) / 2} 1V${top}h${width}V1z`).join('')
}

/** The two charts that run along the script, scene by scene. */
export function SceneCharts({ report, hueOf, onOpen, exportButton }: Props) {
  const t = useTranslate()
  const { scenes, characters } = report
  const [cast, toggle] = useFirstFew(characters)
  const longest = useMemo(() => scenes.reduce((most, scene) => Math.max(most, scene.eighths), 1), [scenes])
  const step = longest <= 8 ? 4 : 8 * Math.ceil(longest / 32)
  const top = Math.ceil(longest / step) * step
  const plot = { viewBox: `0 0 ${scenes.length} 1`, preserveAspectRatio: 'none' }
  const lengths = (daylight: string) =>
    scenes.flatMap((scene, at) => (scene.daylight === daylight ? [[at, 1 - scene.eighths / top] as const] : []))

  return (
    <>
      <Section title={t(m.sceneLengths)} description={t(m.inPages)} actions={<Legend report={report} />}>
        <div className={styles.sheet}>
          <SceneAxis label={t(m.sceneLengths)} scenes={scenes} onOpen={onOpen} narrow>
            <div className={styles.lengths}>
              {Array.from({ length: top / step }, (_, line) => (
                <span key={line} style={{ bottom: `${(100 * (line + 1) * step) / top}%` }}>
                  <span>{writeEighths((line + 1) * step)}</span>
                </span>
              ))}
              <svg {...plot}>
                {DAYLIGHTS.map((daylight) => (
                  <path key={daylight} data-daylight={daylight} d={bars(scenes.length, lengths(daylight))} />
                ))}
              </svg>
            </div>
          </SceneAxis>
        </div>
      </Section>
      {characters.length > 0 && (
        <Section title={t(m.presence)} actions={exportButton('presence')}>
          <div className={styles.sheet}>
            <SceneAxis label={t(m.presence)} scenes={scenes} onOpen={onOpen}>
              {cast.map((character) => (
                <div key={character.name} className={styles.lane}>
                  <span title={character.name}>{character.name}</span>
                  <svg {...plot}>
                    <path
                      fill={hueColor(hueOf(character.name))}
                      d={bars(
                        scenes.length,
                        character.scenes.map((at) => [at, 0]),
                      )}
                    />
                  </svg>
                </div>
              ))}
            </SceneAxis>
            {toggle}
          </div>
        </Section>
      )}
    </>
  )
}

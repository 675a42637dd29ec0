import type { ScriptMeta } from '@core/document/manuscript'
import { pageMessages as m } from '@core/i18n/messages/pages'
import { FONT_SIZE, LETTER_SPACING, pageMetrics } from '@core/layout/metrics'
import { titlePages } from '@core/layout/title-page'
import { useTranslate } from '../../data/locale'
import styles from './dialogs.module.css'

/** The title page as the PDF sets it. */
export function TitlePreview({ titlePage, settings }: ScriptMeta) {
  const t = useTranslate()
  const { width, height } = pageMetrics(settings)
  const pages = titlePages(titlePage, settings)
  return (
    <figure aria-label={t(m.preview)} className={styles.preview}>
      {pages.length === 0 && <p style={{ aspectRatio: width / height }}>{t(m.noTitlePage)}</p>}
      {pages.map((lines, page) => (
        <svg key={page} viewBox={`0 0 ${width} ${height}`} fontSize={FONT_SIZE} letterSpacing={LETTER_SPACING}>
          {lines.map(({ x, baseline, runs }, line) => (
            <text key={line} x={x} y={baseline}>
              {runs.map(({ text, marks }, run) => (
                <tspan
                  key={run}
                  fontWeight={marks?.bold && 700}
                  fontStyle={marks?.italic && 'italic'}
                  textDecoration={marks?.underline && 'underline'}
                >
                  {text}
                </tspan>
              ))}
            </text>
          ))}
        </svg>
      ))}
    </figure>
  )
}

import { uiMessages as m } from '@core/i18n/messages/ui'
import { useEffect, useState } from 'react'
import { useLocale, useTranslate } from '../data/locale'

const MINUTE = 60_000
const UNITS = [
  ['day', 24 * 60 * MINUTE],
  ['hour', 60 * MINUTE],
  ['minute', MINUTE],
] as const
const WEEK = 7 * UNITS[0][1]

/** "5 minutes ago" or "in 5 minutes", kept current. Beyond a week it is the date. */
export function RelativeTime({ time }: { time: string | number | Date }) {
  const t = useTranslate()
  const locale = useLocale()
  const [now, setNow] = useState(Date.now)
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), MINUTE / 2)
    return () => clearInterval(timer)
  }, [])

  const date = new Date(time)
  const distance = date.getTime() - now
  const unit = UNITS.find(([, length]) => Math.abs(distance) >= length)
  let text = t(m.justNow)
  if (Math.abs(distance) >= WEEK) text = date.toLocaleDateString(locale, { dateStyle: 'medium' })
  else if (unit) text = new Intl.RelativeTimeFormat(locale).format(Math.trunc(distance / unit[1]), unit[0])
  return (
    <time
      dateTime={date.toISOString()}
      onPointerEnter={(event) => {
        event.currentTarget.title = date.toLocaleString(locale, { dateStyle: 'long', timeStyle: 'short' })
      }}
    >
      {text}
    </time>
  )
}

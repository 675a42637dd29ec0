export const DAYLIGHTS = ['day', 'night', 'other'] as const
export type Daylight = (typeof DAYLIGHTS)[number]

const word = (words: string, characters: string) => new RegExp(`(?<!\\p{L})(?:${words})(?!\\p{L})|${characters}`, 'u')

// As a schedule counts them: dawn is shot by day and dusk by night.
const NIGHT = word(
  'NIGHT|NIGHTTIME|MIDNIGHT|EVENING|DUSK|SUNSET|TWILIGHT|NUIT|SOIR|SOIRÉE|CRÉPUSCULE|NOCHE|ATARDECER|ANOCHECER|MADRUGADA',
  '[夜晚昏밤]|凌晨|저녁',
)
const DAY = word(
  'DAY|DAYTIME|MIDDAY|MORNING|AFTERNOON|NOON|DAWN|SUNRISE|JOUR|MATIN|MIDI|AUBE|D[IÍ]A|MAÑANA|TARDE|AMANECER|MEDIODÍA',
  '[日晨午早낮]|白天|黎明|아침|오전|오후|새벽',
)
const AS_BEFORE = word(
  'CONTINUOUS|LATER|SAME|CONTINU|SUITE|PLUS TARD|CONTINUO|MÁS TARDE|DESPUÉS',
  '连续|稍后|계속|잠시',
)

/** Whether a heading's time is day or night. CONTINUOUS and LATER go by the scene before. */
export function daylightOf(time: string, before: Daylight): Daylight {
  if (NIGHT.test(time)) return 'night'
  if (DAY.test(time.replace('MÁS TARDE', ''))) return 'day'
  return AS_BEFORE.test(time) ? before : 'other'
}

import { expect, test } from 'vitest'
import { daylightOf } from './daylight'

test.each([
  ['day', ['DAY', 'EARLY MORNING', 'LATER THAT DAY', 'APRÈS-MIDI', 'TARDE', '清晨', '낮']],
  ['night', ['NIGHT', 'DUSK', 'NUIT', 'NOCHE', '深夜', '凌晨', '밤', 'CONTINUOUS', 'MOMENTS LATER', 'MÁS TARDE']],
  ['other', ['', 'FLASHBACK', 'HOLIDAY']],
])('after a night scene, these are %s', (daylight, times) => {
  for (const time of times) expect(daylightOf(time, 'night'), time).toBe(daylight)
})

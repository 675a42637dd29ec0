import { CARD_COLORS } from '@core/project/cards'
import { hueColor } from './HueDot'

/** The CSS colour of a card: one of ours by name, or one that a file brought. */
export function cardColor(color = ''): string | undefined {
  const hue = (CARD_COLORS as readonly string[]).indexOf(color)
  return hue >= 0 ? hueColor(hue) : /^#[\da-f]{6}$/i.test(color) ? color : undefined
}

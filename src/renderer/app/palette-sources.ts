import type { Message } from '@core/i18n/message'
import type { PaletteSource } from '../data/palette-item'
import type { Entry } from './slots'

/** What the palette reaches inside a project, beside commands. */
export const PALETTE_SOURCES: (Entry & { label: Message; load: () => Promise<PaletteSource> })[] = []

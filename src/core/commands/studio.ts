import { studioMessages as m } from '../i18n/messages/studio'
import type { Commands } from './command'

export const studioCommands = {
  'go.storyboard': { label: m.storyboard },
  'go.tableRead': { label: m.tableRead },
  'go.gallery': { label: m.gallery },
  'storyboard.addShot': { label: m.addShot },
  'storyboard.play': { label: m.playAnimatic },
  'storyboard.export': { label: m.exportStoryboard },
} satisfies Commands

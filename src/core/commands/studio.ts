import { studioMessages as m } from '../i18n/messages/studio'
import type { Commands } from './command'

export const studioCommands = {
  'go.storyboard': { label: m.storyboard, menu: 'go', group: 25 },
  'go.tableRead': { label: m.tableRead, menu: 'go', group: 25 },
  'go.gallery': { label: m.gallery, menu: 'go', group: 25 },
  'storyboard.addShot': { label: m.addShot, menu: 'tools', group: 35 },
  'storyboard.play': { label: m.playAnimatic, menu: 'tools', group: 35 },
  'storyboard.export': { label: m.exportStoryboard, menu: 'file', group: 20 },
} satisfies Commands

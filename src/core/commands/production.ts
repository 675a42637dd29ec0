import { productionCommandMessages as m } from '../i18n/messages/production-commands'
import type { Commands } from './command'

export const productionCommands = {
  'production.panel': { label: m.showPanel, keys: 'CmdOrCtrl+Shift+R' },
  'production.lockScenes': { label: m.lockScenes },
  'production.unlockScenes': { label: m.unlockScenes },
  'production.number': { label: m.numberScene },
  'production.omit': { label: m.omitScene },
  'production.bringBack': { label: m.bringBack },
  'production.lockPages': { label: m.lockPages },
  'production.relockPages': { label: m.relockPages },
  'production.unlockPages': { label: m.unlockPages },
  'production.startMarking': { label: m.startMarking },
  'production.stopMarking': { label: m.stopMarking },
  'production.issue': { label: m.issueRevision },
  'production.markChanges': { label: m.markChanges },
  'production.clearMarks': { label: m.clearMarks },
  'production.colors': { label: m.editColors },
  'production.exportScript': { label: m.exportScript },
  'production.exportRevised': { label: m.exportRevised },
  'production.exportSides': { label: m.exportSides },
} satisfies Commands

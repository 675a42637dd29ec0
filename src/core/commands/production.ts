import type { Message } from '../i18n/message'
import { productionCommandMessages as m } from '../i18n/messages/production-commands'
import type { Command, Commands } from './command'

const production = (label: Message, group: number, keys?: string): Command => ({ label, keys, menu: 'production', group })

export const productionCommands = {
  'production.panel': production(m.showPanel, 10, 'CmdOrCtrl+Shift+R'),
  'production.lockScenes': production(m.lockScenes, 20),
  'production.unlockScenes': production(m.unlockScenes, 20),
  'production.number': production(m.numberScene, 20),
  'production.omit': production(m.omitScene, 20),
  'production.bringBack': production(m.bringBack, 20),
  'production.lockPages': production(m.lockPages, 30),
  'production.relockPages': production(m.relockPages, 30),
  'production.unlockPages': production(m.unlockPages, 30),
  'production.startMarking': production(m.startMarking, 40),
  'production.stopMarking': production(m.stopMarking, 40),
  'production.issue': production(m.issueRevision, 40),
  'production.markChanges': production(m.markChanges, 40),
  'production.clearMarks': production(m.clearMarks, 40),
  'production.colors': production(m.editColors, 40),
  'production.exportScript': production(m.exportScript, 50),
  'production.exportRevised': production(m.exportRevised, 50),
  'production.exportSides': production(m.exportSides, 50),
} satisfies Commands

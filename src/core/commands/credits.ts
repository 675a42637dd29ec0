import { creditNames } from '../i18n/messages/credit-names'
import type { Commands } from './command'

export const creditCommands = { 'credits.open': { label: creditNames.credits } } satisfies Commands

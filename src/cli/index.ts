import module from 'node:module'
import { version } from '../../package.json'
import { CommandError } from './command-error'
import { help, type CommandName } from './help'
import { runSidecar } from './sidecar'

// All but the sidecar load on demand: an AI app waits for it at each of its own launches.
const COMMANDS: Record<CommandName, (args: string[]) => unknown> = {
  mcp: runSidecar,
  connect: async (args) => (await import('./app-commands')).connect(args),
  import: async (args) => (await import('./app-commands')).importFile(args),
  async convert(args) {
    // Compiling the formats' libraries is much of a run. Node 20 has no such cache.
    module.enableCompileCache?.()
    return (await import('./convert')).convert(args)
  },
  status: async (args) => (await import('./app-commands')).status(args),
  quit: async (args) => (await import('./app-commands')).quit(args),
  server: async () => (await import('./app-process')).runOnElectronNode(),
}

const isCommand = (word = ''): word is CommandName => Object.hasOwn(COMMANDS, word)
const isHelp = (word?: string) => word === '--help' || word === '-h'

async function main([first, ...rest]: string[]): Promise<unknown> {
  if (isCommand(first)) return rest.some(isHelp) ? console.log(help(first)) : COMMANDS[first](rest)
  if (first === 'help' || isHelp(first)) return console.log(help(isCommand(rest[0]) ? rest[0] : undefined))
  if (first === 'version' || first === '--version' || first === '-v') return console.log(version)
  if (first?.startsWith('-')) throw new CommandError(`There is no option ${first}. See "scenaloom --help".`)
  return (await import('./app-process')).openWindow(first === undefined ? [] : [first, ...rest])
}

main(process.argv.slice(2)).catch((error: unknown) => {
  // Refusals and the system's errors have a code, and say enough without a stack.
  const isExpected = error instanceof CommandError || (error instanceof Error && 'code' in error)
  console.error('scenaloom:', isExpected ? error.message : error)
  process.exitCode = 1
})

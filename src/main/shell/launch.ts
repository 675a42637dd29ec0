import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'

/** What one start of the app asks for. A second instance hands it to the first. */
export interface Launch {
  wantsWindow: boolean
  /** Absolute paths of files, and `scenaloom://` links. */
  targets: string[]
}

export const isLink = (target: string): boolean => /^scenaloom:/i.test(target)

interface Start {
  /** The arguments behind the executable. */
  args: string[]
  cwd: string
  /** A stock Electron takes the app's folder as its first argument. */
  startsWithAppPath: boolean
  hasDisplay: boolean
}

export function readLaunch({ args, cwd, startsWithAppPath, hasDisplay }: Start): Launch {
  const targets = args
    .filter((arg) => !arg.startsWith('-'))
    .slice(startsWithAppPath ? 1 : 0)
    .map((arg) => (isLink(arg) ? arg : arg.startsWith('file://') ? fileURLToPath(arg) : resolve(cwd, arg)))
  return { wantsWindow: hasDisplay && !args.includes('--background'), targets }
}

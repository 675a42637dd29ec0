import { existsSync, mkdirSync, readFileSync, realpathSync, rmSync, symlinkSync } from 'node:fs'
import { basename, dirname, join, relative } from 'node:path'
import { writeWholeFileSync } from '../../whole-file'

/** Where a packaged app lies on this launch. */
export interface Installation {
  platform: NodeJS.Platform
  executable: string
  /** The `scenaloom` command's file, inside the archive. */
  script: string
  /** The file that was mounted, if it runs as an AppImage. The other two paths then last only as long as this run. */
  appImage?: string
}

const USUAL_PLACES: Partial<Record<NodeJS.Platform, string>> = {
  darwin: '/Applications/Scenaloom.app/Contents/MacOS/Scenaloom',
  linux: '/opt/Scenaloom/scenaloom',
}
const VERSION = /\d+(?:\.\d+)+/

const quoted = (text: string) => `'${text.replaceAll("'", `'\\''`)}'`

export function thisInstallation(script: string): Installation {
  const { APPIMAGE, APPDIR } = process.env
  // An editor that is itself an AppImage hands both down to whatever it starts.
  const appImage = APPDIR && process.execPath.startsWith(`${APPDIR}/`) ? APPIMAGE : undefined
  return {
    platform: process.platform,
    executable: realpathSync.native(process.execPath),
    script: join(realpathSync.native(process.resourcesPath), relative(process.resourcesPath, script)),
    appImage,
  }
}

/**
 * Keeps, in the data folder, a way to run the `scenaloom` command that stays the same wherever the app moves. Each
 * launch points it at the app anew.
 */
export function keepLauncher(dataDir: string, installation: Installation): { command: string; args: string[] } {
  const { platform, executable, script } = installation
  const folder = join(dataDir, 'bin')
  mkdirSync(folder, { recursive: true })
  if (platform === 'win32') {
    // AI apps cannot start a batch file without a shell, and a junction needs no special rights.
    const [link, target] = [join(folder, 'app'), dirname(executable)]
    if (!existsSync(link) || realpathSync.native(link) !== target) {
      rmSync(link, { force: true })
      symlinkSync(target, link, 'junction')
    }
    return { command: join(link, basename(executable)), args: [join(link, relative(target, script))] }
  }
  const path = join(folder, 'scenaloom')
  const text = shellScript(path, installation)
  if (!existsSync(path) || readFileSync(path, 'utf8') !== text) {
    writeWholeFileSync(path, text, { mode: 0o700 })
  }
  // Some AI apps split a command at its spaces, and macOS has one in the data folder's path.
  return { command: '/bin/sh', args: [path] }
}

/** It uses nothing but the shell's own commands, so it needs no PATH. */
function shellScript(path: string, { platform, executable, script, appImage }: Installation): string {
  const app = appImage ?? executable
  const fromExecutable = relative(dirname(executable), script)
  // An AppImage is mounted somewhere new each time. Its start script may put --no-sandbox first, which Node would
  // refuse, unless that is among the arguments already.
  const start = `import(require('url').pathToFileURL(process.argv[1] = require('path').join(process.execPath, '..', ${JSON.stringify(fromExecutable)})))`
  const run = appImage
    ? `exec "$app" -e ${quoted(start)} -- --no-sandbox "$@"`
    : `exec "$app" "\${app%/*}"/${quoted(fromExecutable)} "$@"`
  const usual = appImage ? undefined : USUAL_PLACES[platform]
  return `#!/bin/sh
# The scenaloom command. Scenaloom writes this file at each launch.
app=${quoted(app)}
if [ ! -x "$app" ]; then
  # An update that has not been opened yet: this user's newest copy under another version number.
  for other in ${app.split(VERSION).map(quoted).join('[0-9]*')}; do
    if [ -x "$other" ] && [ -O "$other" ] && { [ ! -x "$app" ] || [ "$other" -nt "$app" ]; }; then app=$other; fi
  done
fi
${usual ? `[ -x "$app" ] || app=${quoted(usual)}\n` : ''}if [ ! -x "$app" ]; then
  echo 'scenaloom: Scenaloom has moved or is gone. Open it once, and this works again.' >&2
  exit 1
fi
if [ "$1" = --app ]; then
  shift
  exec "$app" "$@"
fi
export ELECTRON_RUN_AS_NODE=1 SCENALOOM_LAUNCHER=${quoted(path)}
${run}
`
}

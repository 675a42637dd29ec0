// Opens the app with hot reloading, on a data folder of its own so that unfinished code never meets real manuscripts.
import { spawnSync } from 'node:child_process'
import { resolve } from 'node:path'
import { ensureElectron } from '../src/cli/electron-runtime.ts'

const { status } = spawnSync('electron-vite dev --watch', {
  shell: true,
  stdio: 'inherit',
  env: {
    SCENALOOM_DATA_DIR: resolve('.dev-data'),
    SCENALOOM_HTTP_PORT: '0',
    ...process.env,
    ELECTRON_EXEC_PATH: ensureElectron(process.cwd()),
    // Chromium's sandbox refuses to run as root.
    ...(process.getuid?.() === 0 && { NO_SANDBOX: '1' }),
  },
})
process.exitCode = status ?? 1

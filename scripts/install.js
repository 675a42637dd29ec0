// Installs the dependencies when they are missing or the lock file has changed. This is the one script that runs on
// the system's Node: the dependencies include Node 24, which npm puts first on the path of every later script.
import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { basename } from 'node:path'

const packagesOf = (lockFile) => (existsSync(lockFile) ? JSON.parse(readFileSync(lockFile, 'utf8')).packages : {})

function isInstalled() {
  const installed = packagesOf('node_modules/.package-lock.json')
  return Object.entries(packagesOf('package-lock.json')).every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
  )
}

// For `npm install --global GIT_URL`, npm links its temporary clone in the package's place, deletes it, and reports success.
const { npm_config_global: isGlobal, npm_config_install_links: copiesLinks } = process.env
if (isGlobal === 'true' && copiesLinks !== 'true' && basename(process.cwd()).startsWith('git-clone')) {
  console.error('npm cannot install a git URL globally without --install-links. Add that option.')
  process.exit(1)
}

// `npm ci` ends with the prepare script, which comes back here.
if (!process.env.SCENALOOM_INSTALLING && !isInstalled()) {
  console.error('Installing dependencies…')
  // During `npm install --global GIT_URL`, npm hands its own settings down to this script.
  const { status } = spawnSync(
    'npm ci --include=dev --global=false --location=project --no-audit --no-fund --loglevel error',
    { shell: true, stdio: ['ignore', 2, 2], env: { ...process.env, SCENALOOM_INSTALLING: '1' } },
  )
  process.exitCode = status ?? 1
}

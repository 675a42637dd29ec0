// electron-builder's configuration. `npm run package` builds with it, and docs/releasing.md explains it.
import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { Configuration, FileAssociation } from 'electron-builder'
import manifest from '../package.json' with { type: 'json' }
import { ensureElectron } from '../src/cli/electron-runtime.ts'
import { APP_ID } from '../src/core/app-id.ts'

const OWN_FILES: FileAssociation[] = [
  { ext: 'scenaloom', name: 'Scenaloom project', mimeType: 'application/x-scenaloom', rank: 'Owner' },
  { ext: 'fountain', name: 'Fountain screenplay', mimeType: 'text/x-fountain' },
]
/** Offered under "Open with". Not on Windows, where the installer would take them away from their own programs. */
const OTHERS_FILES: FileAssociation[] = [
  { ext: 'fdx', name: 'Final Draft screenplay', mimeType: 'application/x-final-draft', rank: 'Alternate' },
  { ext: 'fadein', name: 'Fade In screenplay', mimeType: 'application/x-fade-in', rank: 'Alternate' },
]
const described = (files: FileAssociation[]) => files.map((file) => ({ ...file, description: file.name }))

/** Where the official Electron is out of reach, the one that the app runs on here. It serves for Linux only. */
function otherElectron(): Configuration {
  if (process.platform !== 'linux') return {}
  const electronDist = dirname(ensureElectron(process.cwd()))
  const electronVersion = readFileSync(join(electronDist, 'version'), 'utf8').trim()
  return electronDist.endsWith('node_modules/electron/dist') ? {} : { electronDist, electronVersion }
}

export default {
  ...otherElectron(),
  appId: APP_ID,
  extraMetadata: { desktopName: 'scenaloom.desktop', author: { name: 'Scenaloom' } },
  directories: { buildResources: 'resources' },
  files: [...manifest.files, '!node_modules'],
  // Everything is bundled, so there are no dependencies to collect or rebuild.
  beforeBuild: () => false,
  artifactName: '${productName}-${version}-${os}-${arch}.${ext}',
  publish: null,
  protocols: { name: 'Scenaloom link', schemes: ['scenaloom'] },
  fileAssociations: described(OWN_FILES),
  electronFuses: {
    // The sidecar and the command are this executable running as Node.
    runAsNode: true,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    onlyLoadAppFromAsar: true,
    enableEmbeddedAsarIntegrityValidation: true,
    grantFileProtocolExtraPrivileges: false,
    resetAdHocDarwinSignature: true,
  },
  mac: {
    target: [{ target: 'dmg', arch: ['arm64', 'x64'] }],
    category: 'public.app-category.productivity',
    fileAssociations: described(OTHERS_FILES),
  },
  win: { target: [{ target: 'nsis', arch: ['x64', 'arm64'] }] },
  linux: {
    target: ['AppImage', 'deb', 'tar.gz'],
    icon: 'resources/icon.svg',
    category: 'Office;WordProcessor',
    synopsis: 'Write screenplays and novels',
    maintainer: 'Scenaloom',
    syncDesktopName: true,
    fileAssociations: described(OTHERS_FILES),
  },
  // The default AppImage runtime needs libfuse2, which current distributions no longer install.
  toolsets: { appimage: '1.0.3' },
  // The default turns Chromium's sandbox off. The start script still does where the system cannot give one.
  appImage: { executableArgs: [] },
} satisfies Configuration

import { execFileSync, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { createServer } from 'node:https'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { ServerClient } from './server-client'

// Only on Linux can a test name the system's authorities.
const canRun = process.platform === 'linux' && spawnSync('openssl', ['version']).status === 0

async function selfSignedServer() {
  const folder = mkdtempSync(join(tmpdir(), 'scenaloom-tls-'))
  const [key, cert] = [join(folder, 'key.pem'), join(folder, 'cert.pem')]
  const request = 'req -x509 -nodes -newkey ed25519 -subj /CN=test -addext subjectAltName=IP:127.0.0.1'.split(' ')
  execFileSync('openssl', [...request, '-keyout', key, '-out', cert], { stdio: 'ignore' })
  const server = createServer({ key: readFileSync(key), cert: readFileSync(cert) }, (_, response) => response.end('{}'))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => {
    server.close().closeAllConnections()
    rmSync(folder, { recursive: true })
  })
  return { cert, client: new ServerClient(`https://127.0.0.1:${server.address().port}`) }
}

test.runIf(canRun)('a server is reached if this computer trusts its certificate, and no other is', async () => {
  const [own, stranger] = await Promise.all([selfSignedServer(), selfSignedServer()])
  vi.stubEnv('SSL_CERT_FILE', own.cert)
  expect(await own.client.ask('GET', '/account')).toEqual({})
  await expect(stranger.client.ask('GET', '/account')).rejects.toMatchObject({ reason: 'untrusted' })
})

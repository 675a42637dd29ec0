import { becomeInstance } from './shell/prepare'

// The rest is loaded late, so that a second start hands over its files and leaves at once.
void becomeInstance().then(async (instance) => {
  const [{ startShell }, { createRuntime }] = await Promise.all([import('./shell/start'), import('./runtime')])
  await startShell(instance, async (host) => {
    const runtime = createRuntime({ dataDir: instance.dataDir, host })
    return { runtime, transports: { clientCount: () => 0, close() {} } }
  })
})

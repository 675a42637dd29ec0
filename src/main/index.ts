import { becomeInstance } from './shell/prepare'

// The rest is loaded late, so that a second start hands over its files and leaves at once.
void becomeInstance().then(async (instance) => {
  const [{ startShell }, { createRuntime }, { startBridge }] = await Promise.all([
    import('./shell/start'),
    import('./runtime'),
    import('./mcp/bridge'),
  ])
  await startShell(instance, async (host, about) => {
    const runtime = createRuntime({ dataDir: instance.dataDir, host })
    return { runtime, transports: await startBridge({ runtime, ...about, httpPort: process.env.SCENALOOM_HTTP_PORT }) }
  })
})

import { enableCompileCache, flushCompileCache } from 'node:module'
import { join } from 'node:path'
import { giveHeadStart } from './shell/head-start'
import { becomeInstance } from './shell/prepare'

// The rest is loaded late, so that a second start hands over its files and leaves at once.
void becomeInstance().then(async (instance) => {
  enableCompileCache(join(instance.dataDir, 'chromium', 'main-code'))
  // By then it also holds what a launch compiles on first use.
  setTimeout(flushCompileCache, 3_000).unref()
  const headStart = await giveHeadStart(instance)
  const [{ startShell }, { createRuntime }, { startBridge }] = await Promise.all([
    import('./shell/start'),
    import('./runtime'),
    import('./mcp/bridge'),
  ])
  await startShell(instance, headStart, async (host, about) => {
    const runtime = createRuntime({ dataDir: instance.dataDir, host })
    return { runtime, transports: await startBridge({ runtime, ...about, httpPort: process.env.SCENALOOM_HTTP_PORT }) }
  })
})

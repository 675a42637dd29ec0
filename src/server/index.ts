import { parseArgs } from 'node:util'
import { readConfig } from './config'
import { createLog, describe } from './log'
import { runOperatorCommand, USAGE } from './operator'
import { startServer } from './server'

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    args: process.argv.slice(3),
    allowPositionals: true,
    options: { port: { type: 'string' }, host: { type: 'string' }, help: { type: 'boolean', short: 'h' } },
  })
  if (values.help) return console.log(USAGE)
  const { env } = process
  const config = readConfig({ ...env, PORT: values.port ?? env.PORT, HOST: values.host ?? env.HOST })
  const log = createLog((line) => process.stdout.write(line))
  if (positionals.length > 0) return console.log(await runOperatorCommand(positionals, config, log))

  const server = await startServer(config, log)
  if (server.setupCode) {
    const address = config.publicUrl ?? server.url
    console.error(`\nNo account exists yet. In Scenaloom, open Account, choose Create account, and give`)
    console.error(`  Server:      ${address}\n  Set-up code: ${server.setupCode}\n`)
  }
  let stopping: Promise<void> | undefined
  const stop = () => void (stopping ??= server.close().then(() => log.info('server.stopped')))
  process.once('SIGINT', stop).once('SIGTERM', stop)
}

main().catch((error) => {
  console.error(describe(error))
  process.exit(1)
})

// Runs one generation in a process that SIGKILLs itself right after its Nth step. A step is a write, in a transaction
// or not, or a request to the provider. Usage: DATA_DIR N START_JSON.
import { writeSync } from 'node:fs'
import { createRuntime } from '../../runtime'
import { Database } from '../../store/database'
import { testHost } from '../../testing/host'

const [dataDir, last, start] = process.argv.slice(2)
let steps = 0
function step(name) {
  if (++steps < Number(last)) return
  writeSync(1, name)
  process.kill(process.pid, 'SIGKILL')
}

const run = Reflect.get(Database.prototype, 'run')
Database.prototype.run = function (sql, ...values) {
  const changed = run.call(this, sql, ...values)
  if (/^COMMIT|^(INSERT.* INTO|UPDATE) (ledger|generations|assets)/.test(sql)) step(sql)
  return changed
}
const send = fetch
globalThis.fetch = async (url, init) => {
  const response = await send(url, init)
  if (init.method || url.includes('/files/')) step(`${init.method ?? 'download'} request`)
  return response
}

const runtime = createRuntime({ dataDir, host: { ...testHost(), reportFault: console.error } })
await runtime.run('start_generation', JSON.parse(start), { kind: 'window' })
setInterval(() => runtime.jobs.isBusy || process.exit(0), 5)

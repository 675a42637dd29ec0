import type { ConnectedApp } from '@core/access/grant'
import { idMaker } from '@core/document/ids'
import { contracts } from '@core/protocol/operations'
import { openLibrary } from './backups/open-library'
import { AutomaticVersions } from './documents/automatic-versions'
import { Documents } from './documents/documents'
import { keepIdsUnique, tidyDocuments } from './documents/upkeep'
import { Versions } from './documents/versions'
import { refusePort, WindowPorts, type Port } from './documents/window-ports'
import { Jobs } from './generation/jobs'
import { Providers } from './generation/providers'
import { addToLibrary } from './operations/library/add-project'
import { AppEvents } from './operations/app-events'
import { BackupKeeper } from './operations/files/backup-keeper'
import { BridgeState } from './operations/ai-apps/bridge-state'
import { CallLog } from './operations/ai-apps/call-log'
import { createHandlers } from './operations/handlers'
import type { Host } from './operations/host'
import { Lifetime } from './operations/lifetime'
import { createRun, type Run } from './operations/run'
import type { Services } from './operations/services'
import { TransferList } from './operations/files/transfer-list'
import { findAppByToken } from './store/apps'
import { storageRefusal } from './store/faults'
import type { DocumentKey } from './store/updates'
import type { SyncServices } from './sync/services'
import { Sharing } from './sync/sharing'
import type { RunTask } from './tasks/task'

/** All of main but its shell and its transports. It runs in plain Node. */
export interface Runtime extends Services {
  run: Run
  attachPort(key: DocumentKey, port: Port): void
  authenticate(token: string): ConnectedApp | undefined
  /** Takes in what the windows have typed and commits it. False while saving fails. */
  saveAll(): Promise<boolean>
  /** One round of the work that is done in the background. */
  tidy(): Promise<void>
  close(): void
}

interface RuntimeOptions {
  dataDir: string
  host: Host
  now?: () => number
  runTask?: RunTask
}

const UPKEEP_PAUSE_MS = 2_000

const inWorker: RunTask = (...task) => import('./tasks/in-worker').then(({ runInWorker }) => runInWorker(...task))

export function createRuntime({ dataDir, host, now = Date.now, runTask = inWorker }: RuntimeOptions): Runtime {
  const db = openLibrary(dataDir, now())
  const newId = idMaker(Math.random)
  const events = new AppEvents()
  const lifetime = new Lifetime((error) => host.reportFault(error))
  db.checkpointElsewhere = async () => runTask('checkpoint', db.path, { signal: lifetime.signal })
  const documents = new Documents(db, now)
  const ports = new WindowPorts(db, documents)
  const versions = new Versions(db, documents, { now, newId }, ({ projectId }) => events.changed('versions', projectId))
  const callLog = new CallLog(db)
  const transfers = new TransferList(events, lifetime.signal)
  const addProject: SyncServices['addProject'] = (project) => addToLibrary(services, project)
  const sharing = new Sharing({ db, documents, ports, versions, events, host, addProject, now, newId })
  const generating = { dataDir, db, events, host, lifetime, runTask, now }
  const providers = new Providers(generating)
  const jobs = new Jobs(generating, providers)
  const services: Services = {
    providers,
    jobs,
    sharing,
    backups: new BackupKeeper(() => services),
    bridge: new BridgeState(),
    transfers,
    runTask,
    dataDir,
    db,
    documents,
    ports,
    versions,
    events,
    callLog,
    lifetime,
    host,
    now,
    newId,
  }

  const automaticVersions = new AutomaticVersions(services)
  async function tidy(): Promise<void> {
    await tidyDocuments(services, lifetime.signal)
    if (lifetime.signal.aborted || documents.isChangingInTurns || !documents.isSaved) return
    for (const projectId of automaticVersions.tidy()) events.changed('versions', projectId)
  }

  /** The window draws nothing at launch until it has its document or a refusal. */
  const attach: Runtime['attachPort'] = (key, port) => {
    try {
      services.backups.despiteDamage(() => ports.attach(key, port))
    } catch (error) {
      host.reportFault(error)
      refusePort(port, storageRefusal(error))
    }
  }

  services.backups.start()
  keepIdsUnique(db, documents)
  documents.on('status', () => events.changed('storage'))
  documents.on('committed', ({ projectId, documentId }) => {
    if (documentId === projectId) events.changed('projects', projectId)
    else events.changing('manuscripts', projectId)
  })
  lifetime.busyWhile(() => !documents.isSaved || transfers.all.length > 0)
  lifetime.busyWhile(() => jobs.isBusy)
  jobs.resume().catch((error) => host.reportFault(error))
  lifetime.busyWhile(() => sharing.isPending)
  lifetime.onClose(() => sharing.stop())
  sharing.start().catch((error) => host.reportFault(error))
  lifetime.repeat(UPKEEP_PAUSE_MS, tidy)
  lifetime.repeat(UPKEEP_PAUSE_MS, () => callLog.write() && events.changed('apps'))

  return {
    ...services,
    run: createRun(services, contracts, createHandlers(services)),
    attachPort: (key, port) => documents.afterChange(() => attach(key, port)),
    authenticate: (token) => findAppByToken(db, token),
    async saveAll() {
      await documents.changeEnded()
      await ports.settle(true)
      return documents.save()
    },
    tidy,
    close() {
      lifetime.close()
      events.close()
      documents.close()
      callLog.write()
      db.close()
    },
  }
}

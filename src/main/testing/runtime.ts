import { cpSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished } from 'vitest'
import { SCOPES } from '@core/access/permissions'
import { indexOf } from '@core/document/block-index'
import { parseFountain } from '@core/fountain/parse'
import { buildProject } from '@core/project/build-project'
import { listParts } from '@core/project/parts'
import { unwrap } from '@core/protocol/refusal'
import { addProject } from '../operations/library/add-project'
import { createRuntime } from '../runtime'
import { tasks } from '../tasks/tasks'
import { testHost } from './host'

/** A real runtime on a folder of its own, closed when the test ends. A fault in it fails the test. */
export function testRuntime(hostOverrides = {}, { copyOf } = {}) {
  const dataDir = mkdtempSync(join(tmpdir(), 'scenaloom-'))
  if (copyOf) cpSync(copyOf, dataDir, { recursive: true })
  const faults = []
  const host = { ...testHost(), reportFault: (error) => faults.push(error), ...hostOverrides }
  let skew = 0
  const runTask = (name, input, { onProgress = () => {} } = {}) => tasks[name](input, onProgress)
  const start = () => createRuntime({ dataDir, host, runTask, now: () => Date.now() + skew })

  const world = {
    dataDir,
    host,
    faults,
    runtime: start(),
    restart(whileClosed = () => {}) {
      world.runtime.close()
      whileClosed()
      world.runtime = start()
    },
    advanceClock(ms) {
      skew += ms
    },
    /** Runs an operation as the window, or as the given caller. A refusal is thrown. */
    call: async (name, input = {}, caller = { kind: 'window' }) => unwrap(await world.runtime.run(name, input, caller)),
    /** Connects an app, by default with every scope. */
    async addApp(grant = {}, name = 'Test app') {
      const { app_id, token } = await world.call('add_app', { name, grant: { scopes: [...SCOPES], ...grant } })
      return { appId: app_id, token, caller: { kind: 'app', appId: app_id } }
    },
    addManuscript(manuscript, info = {}) {
      const fullInfo = { title: 'Untitled', description: '', type: manuscript.type, series: false, ...info }
      return addProject(world.runtime, buildProject(fullInfo, manuscript, world.runtime.newId))
    },
    addScreenplay: (fountain, info) =>
      world.addManuscript({ type: 'screenplay', screenplay: parseFountain(fountain) }, info),
    projectDoc: (projectId) => world.runtime.documents.get({ projectId, documentId: projectId }),
    /** The key of an episode or chapter, by its position. */
    partKey: (projectId, position = 0) => ({
      projectId,
      documentId: listParts(world.projectDoc(projectId))[position].id,
    }),
    partDoc: (projectId, position) => world.runtime.documents.get(world.partKey(projectId, position)),
    blocks: (projectId, position) => indexOf(world.partDoc(projectId, position)).blocks,
  }
  onTestFinished(() => {
    world.runtime.close()
    rmSync(dataDir, { recursive: true, force: true })
    expect(faults).toEqual([])
  })
  return world
}

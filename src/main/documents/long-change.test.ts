import { expect, onTestFinished, test, vi } from 'vitest'
import { indexOf } from '@core/document/block-index'
import { replay } from '@core/document/replay'
import { blockList } from '@core/document/stored-blocks'
import { fountainOf, typeAfter } from '@core/edits/testing/documents'
import { generatedScript } from '@core/fountain/testing/generated-script'
import { readUpdates } from '../store/updates'
import { findVersion } from '../store/versions'
import { testRuntime } from '../testing/runtime'
import { openWindow } from '../testing/window'

const count = (doc, words) => fountainOf(doc).split(words).length - 1
const SPEECHES = 300

/** An apply that rewrites every speech. It stays half written until `goOn` is called. */
async function halfApplied() {
  const world = testRuntime()
  const project_id = world.addScreenplay(generatedScript(750))
  const key = world.partKey(project_id)
  const window = openWindow(world.runtime, key)
  const { appId, caller } = await world.addApp()
  const propose = async (find, replace) => {
    const { document_hash } = await world.call('read_script', { project_id })
    const edits = [{ op: 'replace_all', find, replace }]
    return world.call('propose_script_edits', { project_id, document_hash, edits, guard: 'lines' }, caller)
  }
  const [proposal, other] = [await propose('nobody', 'no one'), await propose('Rain', 'Hail')]

  let now = performance.now()
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 100))
  const half = Promise.withResolvers()
  let nextTurn
  world.partDoc(project_id).once('update', () => {
    clock.mockRestore()
    vi.spyOn(performance, 'now').mockReturnValueOnce(Infinity)
    vi.spyOn(globalThis, 'setImmediate').mockImplementationOnce((turn) => void half.resolve((nextTurn = turn)))
  })
  onTestFinished(() => vi.restoreAllMocks())
  const applied = world.runtime.run('apply_script_edits', proposal, caller)
  await half.promise
  const goOn = () => (nextTurn(), applied)
  const onDisk = () => replay(readUpdates(world.runtime.db, key))
  return { world, project_id, window, appId, caller, other, applied, goOn, onDisk }
}

test('a key is saved while a long apply is half written, and nobody hears of the apply before its commit', async () => {
  const { world, project_id, window, goOn, onDisk } = await halfApplied()
  typeAfter(window.doc, 'on day 1,', ' Sunday,')
  typeAfter(window.doc, `on day ${SPEECHES},`, ' Monday,')
  await vi.waitFor(() => expect(window.saved).toBe(2))
  expect([count(onDisk(), 'day,'), count(onDisk(), 'no one'), count(window.doc, 'no one')]).toEqual([2, 0, 0])

  const { value } = await goOn()
  await world.runtime.saveAll()
  expect(fountainOf(window.doc)).toContain(`on day ${SPEECHES}, Monday, and no one listened.`)
  expect([count(window.doc, 'day,'), count(window.doc, 'no one')]).toEqual([2, SPEECHES])
  for (const doc of [onDisk(), world.partDoc(project_id)]) expect(fountainOf(doc)).toBe(fountainOf(window.doc))
  world.restart()
  const { blocks } = world.runtime.versions.read(findVersion(world.runtime.db, value.version_id))
  expect(JSON.stringify(blocks)).not.toContain('no one')
})

test('another call waits for it, and is then held to the grant as it stands', async () => {
  const { world, project_id, appId, caller, other, goOn } = await halfApplied()
  const found = world.call('search_project', { project_id, query: 'no one' })
  const restricted = world.call('update_app', { app_id: appId, grant: { approveInAppOnly: true } })
  const second = world.runtime.run('apply_script_edits', other, caller)
  await world.runtime.ports.settle()
  expect(world.runtime.documents.isChangingInTurns).toBe(true)
  await Promise.all([goOn(), restricted])
  expect((await found).total).toBe(SPEECHES)
  expect(await second).toMatchObject({ refusal: { code: 'mcp.approvalRequired' } })
})

test('the daily backup waits for it', async () => {
  const { world, goOn } = await halfApplied()
  const changeEnded = vi.spyOn(world.runtime.documents, 'changeEnded')
  const backedUp = world.runtime.backups.backUp()
  await vi.waitFor(() => expect(changeEnded).toHaveBeenCalled())
  expect(world.runtime.documents.isChangingInTurns).toBe(true)
  const [applied] = await Promise.all([goOn(), backedUp])
  expect(applied.ok).toBe(true)
})

test('whoever cannot wait finds it whole and committed, and so does the next launch', async () => {
  const first = await halfApplied()
  expect([count(first.world.partDoc(first.project_id), 'no one'), count(first.onDisk(), 'no one')]).toEqual([300, 300])
  expect((await first.applied).ok).toBe(true)

  const second = await halfApplied()
  second.world.restart()
  expect(count(second.onDisk(), 'no one')).toBe(SPEECHES)
})

test('when its commit fails it leaves no trace, and what was typed meanwhile stays', async () => {
  const { world, project_id, window, goOn, onDisk } = await halfApplied()
  world.runtime.db.exec(`CREATE TEMP TRIGGER fail BEFORE UPDATE ON proposals BEGIN SELECT RAISE(ABORT, 'full'); END`)
  typeAfter(window.doc, 'on day 1,', ' Sunday,')
  await vi.waitFor(() => expect(window.saved).toBe(1))
  expect(await goOn()).toMatchObject({ refusal: { code: 'mcp.storageFailed' } })
  expect(world.faults.splice(0)).toHaveLength(1)
  expect([count(window.doc, 'Sunday'), count(window.doc, 'no one')]).toEqual([1, 0])
  for (const doc of [onDisk(), world.partDoc(project_id)]) expect(fountainOf(doc)).toBe(fountainOf(window.doc))
  expect((await world.call('list_versions', { project_id })).versions.map(({ reason }) => reason)).not.toContain(
    'before_apply',
  )
})

test('a document that is wanted at once while it loads in turns is loaded once', async () => {
  const world = testRuntime()
  const project_id = world.addScreenplay(generatedScript(750))
  const key = world.partKey(project_id)
  const { documents } = world.runtime
  const loading = documents.load(key)
  expect(loading.next().done).toBe(false)
  const doc = documents.get(key)
  expect([loading.next().done, documents.get(key) === doc, indexOf(doc).blocks.length]).toEqual([true, true, 750])
})

test('the version that is kept before a large cut made meanwhile holds the words after a restart', async () => {
  const { world, project_id, window, goOn } = await halfApplied()
  blockList(window.doc).delete(0, 100)
  await world.runtime.ports.settle()
  await goOn()
  world.restart()
  const { versions } = await world.call('list_versions', { project_id })
  const { version_id } = versions.find(({ reason }) => reason === 'before_deletion')
  expect(world.runtime.versions.read(findVersion(world.runtime.db, version_id)).blocks).toHaveLength(750)
})

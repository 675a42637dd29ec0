import {
  chmodSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { plainBlock } from '@core/document/block'
import { indexOf } from '@core/document/block-index'
import { storedText } from '@core/document/runs'
import { setBlocks } from '@core/edits/blocks'
import { Database } from '../store/database'
import { appendEntry, balanceOf } from '../store/ledger'
import { isSound } from '../store/salvage'
import { testRuntime } from '../testing/runtime'
import { openWindow } from '../testing/window'
import { readDatabase } from './backup-files'
import { openLibrary } from './open-library'

const PAGE = 4096
const LINES = Array.from({ length: 40 }, (_, at) => `Line ${at} ${'of many words '.repeat(40)}`)

/** A library with a backup, and after it more writing, a new project, a revoked app and spent credits. */
async function setUp({ backUp = true } = {}) {
  const world = testRuntime()
  const path = join(world.dataDir, 'scenaloom.sqlite')
  const projectId = world.addScreenplay('Start.', { title: 'Low Tide' })
  const write = (text, doc = world.partDoc(projectId)) => {
    const { length } = indexOf(doc).blocks
    setBlocks(doc, [plainBlock('action', text)], world.runtime.newId, { from: length, to: length })
    world.runtime.documents.save()
  }
  const [revoked, kept] = [await world.addApp(), await world.addApp()]
  appendEntry(world.runtime.db, { type: 'allowance', at: 1, credits: 100 })
  LINES.slice(0, 30).forEach((line) => write(line))
  if (backUp) await world.call('back_up_now')
  LINES.slice(30).forEach((line) => write(line))
  const later = world.addScreenplay('Made today.', { title: 'High Water' })
  await world.call('disconnect_app', { app_id: revoked.appId })
  appendEntry(world.runtime.db, { type: 'charge', at: 2, credits: -30, generation_id: 'one' })
  const balance = balanceOf(world.runtime.db)

  const rootOf = (name) => world.runtime.db.get('SELECT rootpage FROM sqlite_schema WHERE name = ?', name).rootpage
  return {
    world,
    path,
    projectId,
    later,
    write,
    balance,
    rootOf,
    /** Changes the file while the app is closed. Returns the damaged bytes. */
    damage: (spoil) => {
      const { db } = world.runtime
      db.exec('PRAGMA wal_checkpoint(TRUNCATE)')
      const bytes = readFileSync(path)
      const spoilt = spoil(bytes) ?? bytes
      const close = db.close.bind(db)
      db.close = () => (close(), writeFileSync(path, spoilt))
      world.restart()
      return spoilt
    },
    lines: (id = projectId) => world.blocks(id).map(storedText),
    admitted: () => [revoked, kept].map(({ token }) => world.runtime.authenticate(token) !== undefined),
    report: async () => (await world.call('list_repairs')).repairs[0],
  }
}

const wipe = (bytes, page) => void bytes.fill(0xab, (page - 1) * PAGE, page * PAGE)
const pageWith = (bytes, text) => Math.floor(bytes.indexOf(text) / PAGE) + 1

describe('at launch', () => {
  test('a wiped first page loses nothing, and the damaged file is kept as it was', async () => {
    const { world, damage, lines, later, admitted, report, balance } = await setUp()
    const bytes = damage((file) => wipe(file, 1))
    expect([lines(), lines(later)]).toEqual([['Start.', ...LINES], ['Made today.']])
    expect([admitted(), balanceOf(world.runtime.db)]).toEqual([[false, true], balance])
    const { file, ...lost } = await report()
    expect(lost).toEqual({ writing_lost: false, apps_lost: false, credits_lost: false })
    expect(readFileSync(join(world.dataDir, 'damaged', file)).equals(bytes)).toBe(true)
    expect(() => world.runtime.db.run('DELETE FROM ledger')).toThrow(/only appends/)
    await world.call('dismiss_repair', { file })
    world.restart()
    expect(await report()).toBeUndefined()
  })

  test.each([
    ['is all noise', (file) => Buffer.alloc(file.length, 'noise')],
    ['is empty', () => Buffer.alloc(0)],
  ])('a file that %s gives way to the backup, but for its apps and credits', async (_, spoil) => {
    const { world, damage, lines, admitted, report } = await setUp()
    damage(spoil)
    expect(lines()).toEqual(['Start.', ...LINES.slice(0, 30)])
    expect([admitted(), balanceOf(world.runtime.db)]).toEqual([[false, false], 0])
    expect(await report()).toMatchObject({
      writing_lost: true,
      apps_lost: true,
      credits_lost: true,
      backup_at: expect.any(String),
    })
  })

  test('a file that was cut short keeps what is left of it, with no backup at all', async () => {
    const { damage, lines, report } = await setUp({ backUp: false })
    damage((file) => file.subarray(0, (pageWith(file, 'Line 35 ') - 1) * PAGE))
    expect(lines().slice(0, 26)).toEqual(['Start.', ...LINES.slice(0, 25)])
    expect(await report()).toEqual(expect.not.objectContaining({ backup_at: expect.anything() }))
  })

  test('a lost list of projects is made again from their text', async () => {
    const { world, damage, rootOf, lines, later, admitted } = await setUp()
    const page = rootOf('projects')
    damage((file) => wipe(file, page))
    expect((await world.call('list_library')).projects.map(({ title }) => title).sort()).toEqual([
      'High Water',
      'Low Tide',
    ])
    expect([lines(later), admitted()]).toEqual([['Made today.'], [false, false]])
  })

  test('a repair that was cut short is finished', async () => {
    const { world, path, damage, lines } = await setUp()
    damage((file) => wipe(file, 1))
    const { db } = world.runtime
    const close = db.close.bind(db)
    db.close = () => (close(), renameSync(path, `${path}.repaired`))
    world.restart()
    expect(lines()).toEqual(['Start.', ...LINES])
  })

  test('whichever page is wiped, the backup’s words are there and no revoked app is', async () => {
    const { world, path, damage, lines, admitted, balance } = await setUp()
    world.runtime.db.exec('PRAGMA wal_checkpoint(TRUNCATE)')
    const sound = readFileSync(path)
    for (let page = 2; page <= sound.length / PAGE; page += 9) {
      damage(() => {
        const file = Buffer.from(sound)
        wipe(file, page)
        return file
      })
      world.runtime.backups.repair()
      expect(lines().slice(0, 31), `page ${page}`).toEqual(['Start.', ...LINES.slice(0, 30)])
      expect(admitted()[0]).toBe(false)
      expect([0, balance]).toContain(balanceOf(world.runtime.db))
      expect(isSound(world.runtime.db)).toBe(true)
    }
  })
})

describe('while the app runs', () => {
  test('old text that cannot be read comes from the backup, and the newer text after it stays', async () => {
    const { world, projectId, damage, admitted, report } = await setUp()
    const key = world.partKey(projectId)
    damage((file) => wipe(file, pageWith(file, 'Line 15 ')))
    const { doc } = openWindow(world.runtime, key)
    expect(indexOf(doc).blocks.map(storedText)).toEqual(['Start.', ...LINES])
    expect(admitted()).toEqual([false, true])
    expect(await report()).toMatchObject({ writing_lost: true, apps_lost: false })
  })

  test('damage inside a value is found by the next backup, which is not made of it', async () => {
    const { world, damage, lines } = await setUp()
    damage((file) => void file.fill(0xff, file.indexOf('Line 15 ') - 24, file.indexOf('Line 15 ')))
    await expect(world.call('back_up_now')).rejects.toThrow(/found damaged/)
    expect(readdirSync(join(world.dataDir, 'backups'))).toHaveLength(1)
    expect(lines()).toEqual(['Start.', ...LINES])
  })

  test('what is open loses nothing, though the whole file goes under it', async () => {
    const { world, path, projectId, write, lines, report } = await setUp({ backUp: false })
    const window = openWindow(world.runtime, world.partKey(projectId))
    world.runtime.db.exec('PRAGMA wal_checkpoint(TRUNCATE); PRAGMA shrink_memory')
    writeFileSync(path, Buffer.alloc(readFileSync(path).length, 'noise'))
    write('Typed meanwhile.', window.doc)
    await vi.waitFor(() => expect(window.saved).toBe(window.sent))
    window.close()
    world.faults.length = 0
    world.restart()
    expect(lines()).toEqual(['Start.', ...LINES, 'Typed meanwhile.'])
    expect(await report()).toMatchObject({ writing_lost: true })
  })

  test('a full disk is named, and the call changes nothing', async () => {
    const { world, projectId, lines } = await setUp({ backUp: false })
    const { db } = world.runtime
    db.exec(`PRAGMA max_page_count = ${db.get('PRAGMA page_count').page_count}`)
    const key = world.partKey(projectId)
    const name = () =>
      world.call('name_version', { project_id: projectId, part_id: key.documentId, name: 'x'.repeat(300) })
    await expect(Promise.all(Array.from({ length: 40 }, name))).rejects.toThrow(/nothing was changed. The disk is full/)
    world.faults.length = 0
    expect(lines()).toEqual(['Start.', ...LINES])
  })
})

describe('a library that is sound but cannot be used', () => {
  function closedLibrary() {
    const folder = mkdtempSync(join(tmpdir(), 'scenaloom-'))
    onTestFinished(() => (chmodSync(folder, 0o700), rmSync(folder, { recursive: true })))
    openLibrary(folder, 0).close()
    return { folder, path: join(folder, 'scenaloom.sqlite') }
  }

  test('is refused if a newer version saved it', () => {
    const { folder, path } = closedLibrary()
    const db = new Database(path)
    db.exec('PRAGMA user_version = 99')
    db.close()
    const bytes = readFileSync(path)
    expect(() => openLibrary(folder, 0)).toThrow(/newer version/)
    expect([readFileSync(path).equals(bytes), existsSync(join(folder, 'damaged'))]).toEqual([true, false])
  })

  test.skipIf(process.platform === 'win32').each([
    ['file', 0o777, 0o444],
    ['folder', 0o555, 0o666],
  ])('is refused if its %s is read-only', (_, folderMode, fileMode) => {
    const { folder, path } = closedLibrary()
    chmodSync(path, fileMode)
    chmodSync(folder, folderMode)
    // Root may write anywhere.
    const user = process.geteuid()
    process.seteuid(user || 65534)
    try {
      expect(() => openLibrary(folder, 0)).toThrow(/is read-only/)
    } finally {
      process.seteuid(user)
    }
    expect(readDatabase(path, isSound)).toBe(true)
  })
})

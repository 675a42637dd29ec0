import { hasRole, LEAST_ROLE } from '@core/access/permissions'
import { sql } from 'kysely'
import { rolesIn } from './projects'
import type { Database } from './tables'

export interface Write {
  room: string
  projectId: string
  userId: string
  data: Uint8Array
}

/**
 * Commits updates to any number of rooms in one transaction, and gives each its place in its room's log. One whose
 * author may no longer edit gets none: roles are read here so that a change holds on every node at once.
 */
export function appendUpdates<W extends Write>(db: Database, writes: W[]): Promise<Map<W, number>> {
  return db.transaction().execute(async (transaction) => {
    const roleOf = await rolesIn(
      transaction,
      writes.map((write) => write.projectId),
    )
    const allowed = writes.filter((write) =>
      hasRole(roleOf(write.projectId, write.userId) ?? 'viewer', LEAST_ROLE['scripts:write']),
    )
    const places = new Map<W, number>()
    if (allowed.length === 0) return places
    const byRoom = Map.groupBy(allowed, (write) => write.room)
    // Every node locks rooms in the same order, so two never wait for each other.
    const counts = [...byRoom.keys()].toSorted().map((room) => {
      const own = byRoom.get(room)!
      return { room, project_id: own[0]!.projectId, seq: own.length }
    })
    const ends = await transaction
      .insertInto('documents')
      .values(counts)
      .onConflict((conflict) => conflict.column('room').doUpdateSet({ seq: sql`documents.seq + excluded.seq` }))
      .returning(['room', 'seq'])
      .execute()
    for (const { room, seq } of ends) {
      byRoom.get(room)!.forEach((write, index, own) => places.set(write, seq - own.length + index + 1))
    }
    const rows = [...places].map(([{ room, data }, seq]) => ({ room, seq, data }))
    await transaction.insertInto('updates').values(rows).execute()
    return places
  })
}

export function updatesAfter(db: Database, room: string, seq: number) {
  const log = db.selectFrom('updates').select(['seq', 'data']).where('room', '=', room)
  return log.where('seq', '>', seq).orderBy('seq').execute()
}

export function logEnds(db: Database, rooms: string[]) {
  return db.selectFrom('documents').select(['room', 'seq']).where('room', 'in', rooms).execute()
}

/** Puts the whole state in the place of the update at `seq`, so a reader who is behind needs no other path. */
export function compactLog(db: Database, room: string, seq: number, state: Uint8Array): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    await transaction.updateTable('documents').set({ room }).where('room', '=', room).execute()
    await transaction
      .updateTable('updates')
      .set({ data: state })
      .where('room', '=', room)
      .where('seq', '=', seq)
      .execute()
    await transaction.deleteFrom('updates').where('room', '=', room).where('seq', '<', seq).execute()
  })
}

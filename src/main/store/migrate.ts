import { rmSync } from 'node:fs'
import { savedByNewerVersion } from '@core/protocol/refusal'
import { Database } from './database'

const files = import.meta.glob<string>('./migrations/*/*.sql', { query: '?raw', import: 'default', eager: true })

/** Migration N is every file in the folder numbered N. A released one never changes. */
const MIGRATIONS = [...Map.groupBy(Object.keys(files).toSorted(), (path) => path.split('/')[2]).values()].map((paths) =>
  paths.map((path) => files[path]).join('\n'),
)

/** Opens the file at the current version. An older one is first copied to `PATH.before-N`; a newer one is refused. */
export function openDatabase(path: string, migrations: readonly string[] = MIGRATIONS): Database {
  const db = new Database(path)
  try {
    migrate(db, migrations)
    return db
  } catch (error) {
    db.close()
    throw error
  }
}

function migrate(db: Database, migrations: readonly string[]): void {
  const found = db.get<{ user_version: number }>('PRAGMA user_version')!.user_version
  if (found > migrations.length) throw savedByNewerVersion()
  for (let version = found + 1; version <= migrations.length; version++) {
    if (found > 0) {
      const backup = `${db.path}.before-${version}`
      rmSync(backup, { force: true })
      db.run('VACUUM INTO ?', backup)
    }
    db.transaction(() => db.exec(`${migrations[version - 1]}\nPRAGMA user_version = ${version}`))
  }
}

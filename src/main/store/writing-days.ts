import type { Database } from './database'

export function writingDays(db: Database, projectId: string): { day: string; words: number }[] {
  return db.all('SELECT day, words FROM writing_days WHERE project_id = ?', projectId)
}

export function addWrittenWords(db: Database, projectId: string, day: string, words: number): void {
  const sql = 'INSERT INTO writing_days VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET words = words + excluded.words'
  db.run(sql, projectId, day, words)
}

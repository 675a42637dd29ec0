import { useSyncExternalStore } from 'react'
import { dayOf } from '@core/i18n/local-day'
import { useOperation } from '../../data/operations'

/** Words and characters by chapter id. */
export function useChapterCounts(projectId: string) {
  return useOperation('count_chapters', { project_id: projectId }, ['manuscripts', 'projects']).data
}

/** The words written each day, by date. */
export function useWritingDays(projectId: string): Record<string, number> {
  return useOperation('list_writing_days', { project_id: projectId }, ['progress']).data ?? {}
}

function everyMinute(listener: () => void): () => void {
  const timer = setInterval(listener, 60_000)
  return () => clearInterval(timer)
}

/** Noon today. It moves on at midnight, also in a window that stays open. */
export function useToday(): Date {
  return new Date(`${useSyncExternalStore(everyMinute, () => dayOf(new Date()))}T12:00`)
}

import { dayOf } from '../i18n/local-day'

export function daysBefore(date: Date, count: number): Date {
  return new Date(date.getFullYear(), date.getMonth(), date.getDate() - count, 12)
}

/** How many days running the goal was met. Today does not break the run before it is over. */
export function streakOf(days: Record<string, number>, goal: number, today: Date): number {
  const isMet = (ago: number) => (days[dayOf(daysBefore(today, ago))] ?? 0) >= Math.max(1, goal)
  let ago = 1
  while (isMet(ago)) ago++
  return isMet(0) ? ago : ago - 1
}

/** The date of a moment on the writer's own calendar, as `YYYY-MM-DD`. */
export function dayOf(moment: Date | number): string {
  const date = new Date(moment)
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()].map((part) => `${part}`.padStart(2, '0')).join('-')
}

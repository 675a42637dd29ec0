/** One line of the table. Lower is better. */
export interface Row {
  name: string
  /** Such as `ms` or `MB`. */
  unit: string
  ours: number
  peer?: { name: string; value: number }
  /** How many times better than the peer we mean to be, how many times worse we may be, or the most that ours may be. */
  target?: { times: number } | { within: number } | { atMost: number }
  /** Makes it one cell of a table of its own, on the line of its name. */
  grid?: { table: string; column: string }
}

/** What a `*.bench.ts` file exports by default. */
export type Benchmark = () => Row[] | Promise<Row[]>

export function percentile(values: readonly number[], fraction: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * fraction))] ?? NaN
}

export const median = (values: readonly number[]): number => percentile(values, 0.5)

export async function timeOnce(job: () => unknown): Promise<number> {
  const start = performance.now()
  await job()
  return performance.now() - start
}

/** The median time of a job in milliseconds, after it has warmed up. */
export async function time(job: () => unknown, { runs = 9, warmUps = 2 } = {}): Promise<number> {
  const times: number[] = []
  while (times.length < warmUps + runs) times.push(await timeOnce(job))
  return median(times.slice(warmUps))
}

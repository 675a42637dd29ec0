import type { Row } from './measure.ts'

const figure = (value: number) => value.toLocaleString('en', { maximumSignificantDigits: 3 })

function goalOf({ unit, ours, peer, target }: Row): [goal: string, met: boolean] | undefined {
  if (!target) return undefined
  if ('atMost' in target) return [`${figure(target.atMost)} ${unit}`, ours <= target.atMost]
  const theirs = peer?.value ?? NaN
  if ('within' in target) return [`within ${target.within}×`, ours <= theirs * target.within]
  return [`${target.times}× less`, ours * target.times <= theirs]
}

function cells(row: Row): string[] {
  const { name, unit, ours, peer } = row
  const goal = goalOf(row)
  const ratio = (theirs: number) =>
    ours < theirs ? `${figure(theirs / ours)}× less` : `${figure(ours / theirs)}× more`
  return [
    name,
    `${figure(ours)} ${unit}`,
    peer ? `${figure(peer.value)} ${unit} (${peer.name})` : '',
    peer ? ratio(peer.value) : '',
    goal ? `${goal[0]}, ${goal[1] ? 'met' : 'MISSED'}` : '',
  ]
}

/** Markdown, without the columns that have nothing in them. */
function table([header, ...body]: string[][]): string {
  const columns = [...header!.keys()].filter((column) => body.some((line) => line[column]))
  const widths = header!.map((title, column) => Math.max(title.length, ...body.map((line) => line[column]!.length)))
  return [header!, widths.map((width) => '-'.repeat(width)), ...body]
    .map((line) => `| ${columns.map((column) => line[column]!.padEnd(widths[column]!)).join(' | ')} |`)
    .join('\n')
}

/** The columns that have a target come last. */
function grid(title: string, rows: Row[]): string {
  const ordered = rows.toSorted((a, b) => Number(!!a.target) - Number(!!b.target))
  const columns = [...new Set(ordered.map((row) => row.grid!.column))]
  const cell = (row?: Row) => (row ? figure(row.ours) + (goalOf(row)?.[1] === false ? ' MISSED' : '') : '')
  const lines = [...Map.groupBy(rows, (row) => row.name)].map(([name, own]) => [
    name,
    ...columns.map((column) => cell(own.find((row) => row.grid!.column === column))),
  ])
  return table([[`${title}, in ${rows[0]!.unit}`, ...columns], ...lines])
}

export function tablesOf(rows: Row[]): string[] {
  return [...Map.groupBy(rows, (row) => row.grid?.table)].map(([title, own]) =>
    title ? grid(title, own) : table([['Benchmark', 'Ours', 'Peer', 'Ratio', 'Target'], ...own.map(cells)]),
  )
}

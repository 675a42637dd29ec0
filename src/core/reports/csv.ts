export type Cell = string | number

// What a spreadsheet would run as a formula, or turn into a date or another number: "=1+1", "15-16", "007", "1E5".
const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r]/
const NUMBER_LIKE = /^(?![1-9]\d{0,8}$)\s*\d[\d\s.,:/e%-]*(?<!e)$/i

/** Text that stays text in a spreadsheet. The byte order mark tells Excel that it is UTF-8. */
export function writeCsv(rows: readonly (readonly Cell[])[]): string {
  return `\ufeff${rows.map((row) => `${row.map(writeCell).join(',')}\r\n`).join('')}`
}

function writeCell(cell: Cell): string {
  if (typeof cell === 'number' || cell === '') return String(cell)
  const text = FORMULA.test(cell) || NUMBER_LIKE.test(cell) ? `'${cell}` : cell
  // Where the list separator is a semicolon, a cell can start after one, whatever the quotes say.
  return `"${text.replaceAll('"', '""').replace(/([;\t\n]\s*)(?=[=+@])/g, "$1'")}"`
}

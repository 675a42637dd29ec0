import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { format, resolveConfig } from 'prettier'
import { expect, test } from 'vitest'
import { REFUSAL_CODES } from '@core/protocol/refusal'
import { reference, REMEDIES } from './testing/reference'
import { listTools } from './tools'

const PAGE = resolve('docs/mcp.md')
const MARKER = '<!-- The rest of this page is generated from the contracts by `npm run docs:mcp`. -->'

test('docs/mcp.md matches the contracts (npm run docs:mcp writes it)', async () => {
  const [written] = readFileSync(PAGE, 'utf8').split(MARKER)
  const page = await format(`${written}${MARKER}\n\n${reference()}`, { ...(await resolveConfig(PAGE)), filepath: PAGE })
  await expect(page).toMatchFileSnapshot(PAGE)
})

test('every refusal code has a remedy', () => {
  expect(Object.keys(REMEDIES).toSorted()).toEqual(REFUSAL_CODES.toSorted())
})

test('all tools list in under 40 KB without their output schemas', () => {
  const listed = JSON.stringify(listTools().map(({ outputSchema: _output, ...tool }) => tool))
  expect(Buffer.byteLength(listed)).toBeLessThan(40_000)
})

test.each(listTools())('$name has schemas that every client takes', ({ inputSchema, outputSchema }) => {
  for (const schema of [inputSchema, outputSchema]) {
    expect(schema.type).toBe('object')
    expect(JSON.stringify(schema)).not.toMatch(/"\$(schema|ref|defs)"|"type":\[|"(maxLength|pattern)":["\d]/)
  }
})

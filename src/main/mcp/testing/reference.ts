import { listPrompts } from '../material/prompts'
import { RESOURCE_TEMPLATES } from '../material/resources'
import { listTools } from '../tools'

/** For each refusal code: what it means, and what to do. */
export const REMEDIES = {
  'mcp.notConnected': [
    'The token is wrong or was disconnected, or Scenaloom closed mid-call',
    'Connect the app again, or repeat the call',
  ],
  'mcp.insufficientScope': [
    'The app lacks the permission',
    'The writer ticks it under Connected apps. It applies to the next call',
  ],
  'mcp.roleTooLow': ['The writer’s role in a shared project does not allow it', 'The project’s owner raises the role'],
  'mcp.notFound': ['It never existed, is deleted, or is closed to this app', 'List again, and use an id from the list'],
  'mcp.invalidInput': ['An argument is missing or wrong', 'Correct the one that the message names'],
  'mcp.rateLimited': ['Too many calls in a minute', 'Wait the seconds that the message gives'],
  'mcp.requestConflict': ['The `request_id` was used with other arguments', 'Use a new one'],
  'mcp.scriptChanged': [
    'The script changed since it was read or proposed on',
    'Read again and propose again. With `guard: "lines"`, typing elsewhere does not count',
  ],
  'mcp.findNotUnique': ['`find` occurs nowhere, or more than once', 'Quote the exact words, and more of them'],
  'mcp.entityChanged': [
    'Something that the previews showed, or the entry, has changed',
    'Read it again and propose again',
  ],
  'mcp.proposalExpired': [
    'The proposal is over 30 minutes old, or was dismissed',
    'Ask the writer, then propose again',
  ],
  'mcp.approvalRequired': [
    'The app is set to “approve in Scenaloom only”',
    'The writer approves in the AI panel. `list_proposals` shows the outcome',
  ],
  'mcp.undoConflict': [
    'Undoing would destroy newer work',
    'The writer restores the version that the message names, or propose new edits',
  ],
  'mcp.notSeries': ['A film has one episode', 'Write in that one, or create a series'],
  'mcp.projectLimit': ['The account’s plan allows no more projects', 'The writer deletes one or changes plan'],
  'mcp.noProvider': ['Nothing is set up to generate this kind', 'The writer adds a provider in Scenaloom'],
  'mcp.spendingOff': ['The app’s spending rule is `never`', 'The writer changes the rule'],
  'mcp.cannotConfirmSpend': [
    'The app cannot show a question and no window is open',
    'The writer opens Scenaloom. Then call again',
  ],
  'mcp.confirmationRequired': [
    'Under `daily_cap`, an app that cannot ask needs `confirm: true`',
    'Tell the writer the price, and pass it after their yes',
  ],
  'mcp.awaitingConfirmation': ['The question has been open for 45 seconds', 'Call again with the same `request_id`'],
  'mcp.spendDeclined': ['The writer did not say yes', 'Do not ask again unless they do'],
  'mcp.dailyCapReached': ['It would pass the cap for the last 24 hours', 'Wait, or the writer raises the cap'],
  'mcp.insufficientCredits': ['The balance is too low', 'Choose something cheaper, or the writer adds credits'],
  'mcp.quoteExpired': ['The quote is over 5 minutes old', 'Get a new quote'],
  'mcp.quoteUsed': ['The quote has started a generation', 'Find it with `list_generations`, or get a new quote'],
  'mcp.priceChanged': ['The quoted price no longer holds', 'Get a new quote and tell the writer the new price'],
  'mcp.storageFailed': [
    'Scenaloom could not write to disk, so nothing changed',
    'The writer checks the disk. Then call again',
  ],
  'mcp.internalError': ['A fault in Scenaloom', 'Report it, with the log'],
}

const code = (text) => `\`${text}\``
const table = (head, rows) =>
  [head, head.map(() => '---'), ...rows]
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|').replaceAll('\n', ' ')).join(' | ')} |`)
    .join('\n')

function typeOf(schema) {
  if (schema.enum ?? schema.const) return (schema.enum ?? [schema.const]).map(code).join(', ')
  if (schema.anyOf) return schema.anyOf.map(typeOf).join(' or ')
  const [least, most] = [schema.minimum ?? schema.minItems, schema.maximum ?? schema.maxItems]
  const range = most !== undefined ? `, ${least ?? 0} to ${most}` : least ? `, at least ${least}` : ''
  return (
    (schema.items && !schema.items.properties
      ? `list of ${typeOf(schema.items)}`
      : schema.items
        ? 'list'
        : schema.type) + range
  )
}

const fieldsOf = ({ properties = {}, required = [] }) =>
  Object.entries(properties).map(([name, schema]) => ({ name, schema, mark: required.includes(name) ? '' : '?' }))

const argumentRows = (parent, prefix = '') =>
  fieldsOf(parent).flatMap(({ name, schema, mark }) => [
    [code(prefix + name + mark), typeOf(schema), schema.description ?? ''],
    ...argumentRows(schema.items ?? schema, `${prefix}${name}${schema.items ? '[]' : ''}.`),
  ])

function shapeOf(schema) {
  if (schema.items) return `[${shapeOf(schema.items)}]`
  const fields = fieldsOf(schema).map(({ name, schema: inner, mark }) => name + mark + shapeOf(inner))
  return fields.length > 0 ? `{${fields.join(', ')}}` : ''
}

function toolSection({ name, description, inputSchema, outputSchema }) {
  const rows = argumentRows(inputSchema)
  const input = rows.length > 0 ? table(['Argument', 'Type', 'Notes'], rows) : 'No arguments.'
  return `### ${code(name)}\n\n${description}\n\n${input}\n\nResult: ${code(shapeOf(outputSchema))}`
}

/** The generated part of docs/mcp.md. */
export function reference() {
  const promptRows = listPrompts('en').map((prompt) => [
    code(prompt.name),
    prompt.arguments.map(({ name, required }) => code(required ? name : `${name}?`)).join(', '),
    prompt.description,
  ])
  return [
    '## Errors',
    'A refusal is a tool result with `isError` and the text `CODE: Message. What to do next.` For a resource, a prompt or a completion, it is a JSON-RPC error with that text.',
    table(
      ['Code', 'Cause', 'What to do'],
      Object.entries(REMEDIES).map(([name, words]) => [code(name), ...words]),
    ),
    '## Resources',
    'They can be listed, completed and subscribed to, and need `projects:read`.',
    table(
      ['URI', 'Holds'],
      RESOURCE_TEMPLATES.map(({ uriTemplate, description }) => [code(uriTemplate), description]),
    ),
    '## Prompts',
    'Each brings the material with it, a manuscript of up to about 80,000 tokens whole and of a longer one the opening, and needs `projects:read`. Their titles follow the interface language.',
    table(['Prompt', 'Arguments', 'Does'], promptRows),
    '## Tools',
    '`?` marks what is optional.',
    ...listTools().map(toolSection),
  ].join('\n\n')
}

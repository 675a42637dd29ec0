export const USAGE = {
  mcp: { form: 'mcp', does: 'Serve an AI app over standard input and output. Its token comes from SCENALOOM_TOKEN.' },
  connect: {
    form: 'connect NAME [--scopes A,B] [--json]',
    does: 'Add a connected app, for all projects. Scopes: projects:read (the default), comments:write, scripts:write.',
  },
  import: { form: 'import FILE [--type novel|screenplay] [--json]', does: 'Make a project from a file.' },
  convert: {
    form: 'convert IN OUT [--type novel|screenplay] [--force]',
    does: 'Convert by file extension, without the app. OUT is overwritten only with --force.',
  },
  status: { form: 'status [--json]', does: 'Say whether the app is running, and where.' },
  quit: { form: 'quit', does: 'Save and close the app.' },
  server: { form: 'server [--port N]', does: 'Run the collaboration server.' },
}
export type CommandName = keyof typeof USAGE

const entry = ({ form, does }: { form: string; does: string }) => `  scenaloom ${form}\n      ${does}`

export function help(command?: CommandName): string {
  if (command) return `Usage:\n${entry(USAGE[command])}`
  const entries = [
    { form: '[FILE]', does: 'Open the window, with a file or a scenaloom:// link if one is given.' },
    ...Object.values(USAGE),
    { form: '--help | --version', does: 'Show this, or the version.' },
  ]
  return `Scenaloom: write screenplays and novels, and let your AI apps work on the text safely.

Usage:
${entries.map(entry).join('\n')}

Environment:
  SCENALOOM_DATA_DIR    Where all data and settings are kept.
  SCENALOOM_HTTP_PORT   The port of MCP over HTTP. 0 takes any free one.`
}

/** The name under which another app's settings list Scenaloom. */
export const SERVER_NAME = 'scenaloom'

/** How to launch the sidecar, token included. */
export interface Launcher {
  command: string
  args: string[]
  env: Record<string, string>
}

export interface AiApp {
  name: string
  /** What one click does. Without it, the writer pastes. */
  install?: 'bundle' | 'link' | 'file'
  /** Where its servers are listed. `~` is the home folder. */
  file?: string
}

const TABLE = {
  'claude-desktop': { name: 'Claude Desktop', install: 'bundle', file: 'claude_desktop_config.json' },
  'claude-code': { name: 'Claude Code' },
  cursor: { name: 'Cursor', install: 'link', file: '~/.cursor/mcp.json' },
  vscode: { name: 'VS Code', install: 'link', file: 'mcp.json' },
  codex: { name: 'Codex', install: 'file', file: '~/.codex/config.toml' },
  'lm-studio': { name: 'LM Studio', install: 'link', file: 'mcp.json' },
  gemini: { name: 'Gemini CLI', install: 'file', file: '~/.gemini/settings.json' },
  windsurf: { name: 'Windsurf', install: 'file', file: '~/.codeium/windsurf/mcp_config.json' },
} satisfies Record<string, AiApp>

export type AiAppId = keyof typeof TABLE
/** The AI apps that Scenaloom knows how to set up. */
export const AI_APPS: Record<AiAppId, AiApp> = TABLE
export const AI_APP_IDS = Object.keys(TABLE) as AiAppId[]

export function jsonSettings(server: object, key = 'mcpServers'): string {
  return JSON.stringify({ [key]: { [SERVER_NAME]: server } }, null, 2)
}

/** A JSON string is also a TOML string. */
export function tomlSettings({ command, args, env }: Launcher): string {
  return [
    `[mcp_servers.${SERVER_NAME}]`,
    `command = ${JSON.stringify(command)}`,
    `args = ${JSON.stringify(args)}`,
    '',
    `[mcp_servers.${SERVER_NAME}.env]`,
    ...Object.entries(env).map(([name, value]) => `${name} = ${JSON.stringify(value)}`),
  ].join('\n')
}

function claudeCodeCommand({ command, args, env }: Launcher, { isWindows, replacing }: PasteOptions): string {
  const quoted = (word: string) => `'${isWindows ? word.replaceAll(/['‘’]/g, '$&$&') : word.replaceAll("'", `'\\''`)}'`
  const word = (text: string) => (/^[\w=/.-]+$/.test(text) ? text : quoted(text))
  const variables = Object.entries(env).flatMap(([name, value]) => ['--env', word(`${name}=${value}`)])
  const entry = `--scope user ${SERVER_NAME}`
  // PowerShell swallows a bare `--`.
  const add = ['claude mcp add', entry, ...variables, isWindows ? "'--'" : '--', ...[command, ...args].map(word)]
  return (replacing ? `claude mcp remove ${entry}; ` : '') + add.join(' ')
}

interface PasteOptions {
  /** A command is then written for PowerShell. */
  isWindows?: boolean
  /** The app already lists Scenaloom, with an old token. */
  replacing?: boolean
}

/** What the writer pastes to set an app up by hand. An app that we do not know gets the usual JSON. */
export function textToPaste(app: AiAppId | undefined, launcher: Launcher, options: PasteOptions = {}): string {
  if (app === 'claude-code') return claudeCodeCommand(launcher, options)
  if (app === 'codex') return tomlSettings(launcher)
  return app === 'vscode' ? jsonSettings({ type: 'stdio', ...launcher }, 'servers') : jsonSettings(launcher)
}

import { existsSync } from 'node:fs'
import { mkdir, readFile, realpath, writeFile, access, constants } from 'node:fs/promises'
import { dirname } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { applyEdits, modify, parse as parseJson, type ParseError } from 'jsonc-parser'
import { parse as parseToml } from 'smol-toml'
import { SERVER_NAME, tomlSettings, type Launcher } from '@core/access/ai-apps'
import { writeWholeFile } from '../../whole-file'

type Table = Record<string, unknown>

interface Syntax {
  /** The key of the table of servers. */
  key: string
  /** Throws on anything that is not well formed. */
  read(text: string): unknown
  /** Leaves comments, order and layout alone. */
  add(text: string, launcher: Launcher, eol: string): string
}

const JSON_WITH_COMMENTS: Syntax = {
  key: 'mcpServers',
  read(text) {
    const errors: ParseError[] = []
    const value: unknown = parseJson(text, errors, { allowTrailingComma: true, allowEmptyContent: true })
    if (errors.length > 0) throw new SyntaxError('Not JSON')
    return value === undefined ? {} : value
  },
  add(text, launcher, eol) {
    const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  '
    const formattingOptions = { insertSpaces: !indent.startsWith('\t'), tabSize: indent.length, eol }
    return applyEdits(text, modify(text, [this.key, SERVER_NAME], launcher, { formattingOptions }))
  },
}

const OUR_TABLE = new RegExp(`^\\s*\\[\\s*mcp_servers\\.["']?${SERVER_NAME}["']?\\s*[.\\]]`)

const TOML: Syntax = {
  key: 'mcp_servers',
  read: (text) => parseToml(text),
  add(text, launcher, eol) {
    let isOurs = false
    const others = text.split(/(?<=\n)/).filter((line) => {
      if (/^\s*\[/.test(line)) isOurs = OUR_TABLE.test(line)
      return !isOurs || /^\s*#/.test(line)
    })
    const parts = [others.join('').trimEnd(), tomlSettings(launcher).replaceAll('\n', eol)]
    return parts.filter(Boolean).join(eol + eol) + eol
  },
}

const isTable = (value: unknown): value is Table => typeof value === 'object' && value !== null && !Array.isArray(value)

/** The settings with our entry in them. Throws unless reading them back shows that nothing else changed. */
function withOurEntry(syntax: Syntax, whole: string, launcher: Launcher): string {
  const text = whole.replace(/^\uFEFF/, '')
  const before = syntax.read(text)
  const servers = isTable(before) && (before[syntax.key] ?? {})
  if (!isTable(before) || !isTable(servers)) throw new SyntaxError('Not a table')
  const edited = syntax.add(text, launcher, text.includes('\r\n') ? '\r\n' : '\n')
  const expected = { ...before, [syntax.key]: { ...servers, [SERVER_NAME]: launcher } }
  // Cloning gives both the same prototypes.
  if (!isDeepStrictEqual(structuredClone(syntax.read(edited)), structuredClone(expected))) throw new Error('Not safe')
  return whole.slice(0, whole.length - text.length) + edited
}

/**
 * Lists Scenaloom in another app's JSON or TOML settings, and keeps a copy of the file from before the first time.
 * False, with the file untouched, if it is read-only or cannot be understood.
 */
export async function addToSettingsFile(path: string, launcher: Launcher): Promise<boolean> {
  try {
    const exists = existsSync(path)
    // Settings are often a link into a folder of dotfiles, and the link must stay one.
    const file = exists ? await realpath(path) : path
    if (exists) await access(file, constants.W_OK)
    const bytes = exists ? await readFile(file) : new Uint8Array()
    const text = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes)
    const edited = withOurEntry(path.endsWith('.toml') ? TOML : JSON_WITH_COMMENTS, text, launcher)

    const backup = `${path}.before-scenaloom`
    if (exists && !existsSync(backup)) await writeFile(backup, bytes, { mode: 0o600, flush: true })
    await mkdir(dirname(file), { recursive: true })
    await writeWholeFile(file, edited, { mode: 0o600 })
    return true
  } catch {
    return false
  }
}

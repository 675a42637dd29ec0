import { StdioClientTransport as StatelessStdioTransport } from '@modelcontextprotocol/client/stdio'
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js'
import type { Connection } from '../../src/core/protocol/connection'
import { httpTransport, openClient, type ClientOptions } from '../../src/main/testing/sdk-client'
import type { Scenaloom } from './scenaloom'

type Options = ClientOptions & { over?: 'stdio' | 'http' }

/** Adds an app with `scenaloom connect`, which starts Scenaloom without a window if it is not running. */
export async function addApp(
  app: Scenaloom,
  name = 'Test app',
  scopes = ['projects:read', 'comments:write', 'scripts:write'],
): Promise<Connection> {
  const { code, stdout, stderr } = await app.command(['connect', name, '--scopes', scopes.join(), '--json'])
  if (code !== 0) throw new Error(stderr)
  return JSON.parse(stdout) as Connection
}

/**
 * A real client on the real app, with nothing but the configuration that `connect` gave. It closes when the test ends.
 * Over stdio it rides out a restart. Over HTTP, connect again with the same `connection`: the new port is looked up.
 */
export async function mcpClient(app: Scenaloom, connection: Connection, options: Options = {}) {
  const { over = 'stdio', era = 'handshake' } = options
  const Stdio = era === 'stateless' ? StatelessStdioTransport : StdioClientTransport
  const url = async () =>
    (JSON.parse((await app.command(['status', '--json'])).stdout) as { http_url: string }).http_url
  const transport =
    over === 'http'
      ? await httpTransport({ url: await url(), headers: connection.http!.headers }, era)
      : new Stdio({ ...connection.stdio, env: { HOME: app.env.HOME!, PATH: app.env.PATH!, ...connection.stdio.env } })
  const client = await openClient(transport, options)
  app.beforeDispose.push(client.close)
  return client
}

import { hash, randomUUID } from 'node:crypto'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { readConfig } from './config'
import { runOperatorCommand } from './operator'
import { PASSWORD, Person, until } from './testing/client'
import { startMailbox } from './testing/mailbox'
import { testServer } from './testing/server'

let server, mailbox, ana, ben
const operator = (...args) => runOperatorCommand(args, server.config, server.log)
const comment = (body, id = randomUUID()) => ({ id, type: 'comment', created_at: '2999-01-01T00:00:00Z', body })
const note = (fields) => comment({ type: 'add', surface: 'script', text: 'Too long?', mentions: [], ...fields })

beforeAll(async () => {
  mailbox = await startMailbox()
  server = await testServer({ ...mailbox.env, SCENALOOM_PLANS: 'free=2, studio' })
})
afterAll(() => server.dispose().then(mailbox.close))

test('the first account takes the set-up code, once, and the next an invitation', async () => {
  await expect(Person.signUp(server.url, 'Ana')).rejects.toThrow('codeNeeded')
  await expect(Person.signUp(server.url, 'Ana', 'guess')).rejects.toThrow('badCode')
  const weak = { name: 'Ana', email: 'ana@example.com', password: 'short', code: server.setupCode }
  expect(await new Person(server.url).ask('POST', '/sign-up', weak)).toEqual({ error: 'weakPassword' })
  ana = await Person.signUp(server.url, 'Ana', ` ${server.setupCode.toUpperCase().replaceAll('-', ' ')}`)
  await expect(Person.signUp(server.url, 'Ben', server.setupCode)).rejects.toThrow('badCode')
  await expect(Person.signUp(server.url, 'Ben')).rejects.toThrow('codeNeeded')

  const project = await ana.createProject()
  const code = await ana.invite(project, 'commenter')
  await expect(Person.signUp(server.url, 'ANA', code)).rejects.toThrow('emailTaken')
  expect(await ana.ask('POST', '/join', { code })).toEqual({ error: 'alreadyMember' })
  ben = await Person.signUp(server.url, 'Ben', code)
  await expect(Person.signUp(server.url, 'Cy', code)).rejects.toThrow('badCode')
  expect((await ben.ask('GET', '/projects')).projects).toMatchObject([{ id: project, role: 'commenter' }])
})

test('a plan limits projects, also when they are asked for at once', async () => {
  const results = await Promise.allSettled([ana.createProject(), ana.createProject(), ana.createProject()])
  expect(results.map(({ reason }) => reason?.message ?? 'made').toSorted((a, b) => a.localeCompare(b))).toEqual([
    'made',
    'projectLimit',
    'projectLimit',
  ])
  await expect(operator('plan', 'ana@example.com', 'gold')).rejects.toThrow('free, studio')
  await operator('plan', 'Ana@example.com', 'studio')
  await ana.createProject()
  expect(await ana.ask('GET', '/account')).toMatchObject({ plan: { project_limit: null }, projects_used: 3 })
})

test.each([
  [undefined, ''],
  ['viewer', 'read'],
  ['commenter', 'read comment'],
  ['editor', 'read comment edit'],
  ['owner', 'read comment edit own'],
])('role %s may: %s', async (role, allowed) => {
  const id = await ana.createProject()
  const at = `/projects/${id}`
  if (role) await ana.add(ben, id, role)
  const picture = Uint8Array.of(1, 2, 3)
  const asset = hash('sha256', picture)
  await ana.ask('PUT', `${at}/assets/${asset}`, picture)
  const thread = note()
  await ana.ask('POST', `${at}/records`, thread)
  const record = (type, body) => ({ ...comment(body), type })
  const requests = [
    ['read', 'GET', `${at}/records`],
    ['read', 'GET', `${at}/documents/script`],
    ['read', 'GET', `${at}/assets/${asset}`],
    ['comment', 'POST', `${at}/records`, note()],
    ['edit', 'POST', `${at}/records`, comment({ type: 'resolve', threadId: thread.id, resolved: true })],
    ['never', 'POST', `${at}/records`, comment({ type: 'edit', commentId: thread.id, text: 'Mine', mentions: [] })],
    ['never', 'POST', `${at}/mentions`, { event_id: thread.id, title: 'Film' }],
    ['edit', 'PUT', `${at}/assets/${asset}`, picture],
    ['edit', 'POST', `${at}/records`, record('asset', { asset, mediaType: 'image/png' })],
    [
      'edit',
      'POST',
      `${at}/records`,
      record('version', { documentId: 'a', name: '', reason: 'named', app: '', asset }),
    ],
    ['own', 'PATCH', at, { hidden_from_apps: true }],
    ['own', 'GET', `${at}/invitations`],
    ['own', 'POST', `${at}/invitations`, { role: 'viewer' }],
    ['own', 'PUT', `${at}/members/${ana.id}`, { role: 'viewer' }],
    ['own', 'DELETE', `${at}/members/${ana.id}`],
    ['own', 'DELETE', at],
  ]
  for (const [right, ...request] of requests) {
    const expected = allowed.includes(right) ? 200 : role ? 403 : 404
    expect((await new Person(server.url).fetch(...request)).status).toBe(401)
    expect([request, (await ben.fetch(...request)).status]).toEqual([request, expected])
  }
})

test('the feed stamps author and order, takes a record once, and checks what it points at', async () => {
  const at = `/projects/${await ana.createProject()}`
  const first = { ...note(), author: { id: ben.id, name: 'Ben' } }
  for (const record of [first, first, note()]) await ana.ask('POST', `${at}/records`, record)
  const { records } = await ana.ask('GET', `${at}/records`)
  expect(records).toMatchObject([{ seq: 1, id: first.id, author: { id: ana.id, name: 'Ana' } }, { seq: 2 }])
  expect(Date.parse(records[0].created_at)).toBeLessThanOrEqual(Date.now())
  expect((await ana.ask('GET', `${at}/records?after=1`)).records).toEqual([records[1]])
  const orphan = comment({ type: 'reply', threadId: 'none', text: 'Hm', mentions: [] })
  expect(await ana.ask('POST', `${at}/records`, orphan)).toEqual({ error: 'notFound' })
  expect(await ana.ask('PUT', `${at}/assets/${'0'.repeat(64)}`, Uint8Array.of(1))).toEqual({ error: 'invalid' })
  expect(await ana.ask('POST', `${at}/records`, Uint8Array.of(123))).toEqual({ error: 'invalid' })
  expect((await ana.fetch('POST', `${at}/records`, note({ text: 'x'.repeat(2 ** 20) }))).status).toBe(413)
  expect((await ana.fetch('GET', '/projects', undefined, { 'scenaloom-schema': '0' })).status).toBe(426)
})

test('a project keeps an owner and its id, and a former owner’s links stop working', async () => {
  const id = await ana.createProject()
  expect(await ana.ask('DELETE', `/projects/${id}/members/${ana.id}`)).toEqual({ error: 'lastOwner' })
  await ana.add(ben, id, 'owner')
  const code = await ben.invite(id, 'owner')
  await ana.ask('DELETE', `/projects/${id}/members/${ben.id}`)
  expect(await ben.ask('POST', '/join', { code })).toEqual({ error: 'badCode' })
  await ana.ask('DELETE', `/projects/${id}`)
  expect(await ben.ask('POST', '/projects', { id })).toEqual({ error: 'idTaken' })
})

test('mail outlasts a failing mail server, goes once, and only to members', async () => {
  const id = await ana.createProject()
  await ana.add(ben, id, 'viewer')
  const mention = note({ mentions: [ben.id, ana.id, 'stranger'] })
  await ana.ask('POST', `/projects/${id}/records`, mention)
  mailbox.refuseNext = 1
  const request = { event_id: mention.id, title: 'Film\r\nBcc: x@example.com' }
  for (const _ of [1, 2])
    expect(await ana.ask('POST', `/projects/${id}/mentions`, request)).toEqual({ notified: [ben.id] })
  await until(() => mailbox.mails.length > 0)
  const { link } = await ana.ask('POST', `/projects/${id}/invitations`, { role: 'editor', email: 'cy@example.com' })
  await until(() => mailbox.mails.length > 1)
  expect(mailbox.mails.splice(0)).toEqual([
    { to: ['ben@example.com'], raw: expect.stringMatching(/Too long\?/) },
    { to: ['cy@example.com'], raw: expect.stringContaining(link) },
  ])
  expect(await (await fetch(link, { headers: { 'accept-language': 'fr-CA,en;q=0.8' } })).text()).toContain(
    'ouvrez Compte',
  )
})

test('a mailed code sets a new password once and ends the old sessions; guessing is slowed', async () => {
  const nobody = new Person(server.url)
  await nobody.ask('POST', '/forgot-password', { email: 'ben@example.com' })
  const [, code] = /\r\n\r\n(\w{20,})\r\n/.exec((await until(() => mailbox.mails[0])).raw)
  const password = `new ${PASSWORD}`
  expect(await nobody.ask('POST', '/reset-password', { code, password })).toEqual({})
  expect(await nobody.ask('POST', '/reset-password', { code, password })).toEqual({ error: 'badCode' })
  expect(await ben.ask('GET', '/account')).toEqual({ error: 'signedOut' })
  const signIn = (given) => nobody.ask('POST', '/sign-in', { email: ' Ben@Example.com', password: given })
  expect(await signIn(PASSWORD)).toEqual({ error: 'wrongPassword' })
  expect(await signIn(password)).toHaveProperty('token')
  for (let guess = 0; guess < 7; guess++) await nobody.ask('POST', '/forgot-password', { email: 'ben@example.com' })
  expect(await signIn(password)).toEqual({ error: 'tooFast' })
})

test('wrong settings are named without their values', () => {
  expect(readConfig({ SMTP_URL: '' })).toMatchObject({ host: '127.0.0.1', openSignUp: false, smtp: undefined })
  expect(() => readConfig({ DATABASE_URL: 'mysql://me:hunter2@db' })).toThrow(/^DATABASE_URL must look like [^2]*$/)
  expect(() => readConfig({ REDIS_URL: 'redis://127.0.0.1' })).toThrow('REDIS_URL needs DATABASE_URL as well.')
  expect(() => readConfig({ PORT: 'http' })).toThrow('PORT must be a number')
})

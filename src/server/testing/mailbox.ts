import { once } from 'node:events'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'
import { SMTPServer } from 'smtp-server'

/** A real SMTP server on loopback. `env` points a Scenaloom server at it. */
export async function startMailbox() {
  const mails: { to: string[]; raw: string }[] = []
  const state = { refuseNext: 0 }
  const smtp = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onData(stream, { envelope }, done) {
      void text(stream).then((raw) => {
        if (state.refuseNext-- > 0) return done(Object.assign(new Error('Try later'), { responseCode: 451 }))
        mails.push({ to: envelope.rcptTo.map(({ address }) => address), raw: raw.replaceAll('=\r\n', '') })
        done()
      })
    },
  })
  smtp.on('error', () => {})
  await once(smtp.listen(0, '127.0.0.1'), 'listening')
  const { port } = smtp.server.address() as AddressInfo
  const env = { SMTP_URL: `smtp://127.0.0.1:${port}`, MAIL_FROM: 'Scenaloom <scenaloom@example.com>' }
  return Object.assign(state, { mails, env, close: () => new Promise<void>((resolve) => smtp.close(resolve)) })
}

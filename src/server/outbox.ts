import { createTransport } from 'nodemailer'
import type { Log } from './log'
import { claimMail, finishMail, postponeMail, queueMail, type Mail } from './store/mails'
import type { Database } from './store/tables'

const CHECK_MS = 2000
const SENDING_MS = 120_000
/** With the wait doubling from two seconds, the last try comes after three days. */
const MAX_ATTEMPTS = 18

/** Mail is stored first and sent by whichever node gets to it, so a mail server that is down loses none. */
export class Outbox {
  readonly #db: Database
  readonly #log: Log
  readonly #transport
  readonly #timer = setInterval(() => this.#wake(), CHECK_MS)
  #sending: Promise<void> | undefined
  #closed = false

  constructor(db: Database, smtp: { url: string; from: string }, log: Log) {
    this.#db = db
    this.#log = log
    const timeouts = { connectionTimeout: 15_000, greetingTimeout: 15_000, socketTimeout: 30_000 }
    this.#transport = createTransport({ url: smtp.url, ...timeouts }, { from: smtp.from })
  }

  async send(mail: Mail): Promise<void> {
    await queueMail(this.#db, mail)
    this.#wake()
  }

  async close(): Promise<void> {
    this.#closed = true
    clearInterval(this.#timer)
    await this.#sending
    this.#transport.close()
  }

  #wake(): void {
    this.#sending ??= this.#sendDue()
      .catch((error) => this.#log.error('mail.failed', error))
      .finally(() => (this.#sending = undefined))
  }

  async #sendDue(): Promise<void> {
    while (!this.#closed) {
      const mail = await claimMail(this.#db, new Date(Date.now() + SENDING_MS))
      if (!mail) return
      try {
        const to = { name: '', address: mail.recipient }
        await this.#transport.sendMail({ to, subject: mail.subject, text: mail.body })
      } catch (error) {
        this.#log.error('mail.refused', error, { mail: mail.id, attempts: mail.attempts })
        if (mail.attempts < MAX_ATTEMPTS) {
          await postponeMail(this.#db, mail.id, new Date(Date.now() + 1000 * 2 ** mail.attempts))
          continue
        }
      }
      await finishMail(this.#db, mail.id)
    }
  }
}

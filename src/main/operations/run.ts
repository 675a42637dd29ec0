import type { z } from 'zod'
import type { Contract, Contracts } from '@core/protocol/contract'
import { refuseShortened } from '@core/protocol/left-out'
import { Refusal, type Outcome, type RefusalData } from '@core/protocol/refusal'
import { findApp, saveApp } from '../store/apps'
import { isStorageError } from '../store/database'
import { faultOf, storageRefusal } from '../store/faults'
import { authoriseApp, authoriseProject, isOpenTo, seesProject } from './authorise'
import type { Call, Caller } from './call'
import { RateLimits } from './rate-limits'
import { requestOf, Requests } from './requests'
import type { Services } from './services'
import { WriteBudget } from './ai-apps/write-budget'

export type Run = (name: string, input: unknown, caller: Caller) => Promise<Outcome<unknown>>
type Handler = (input: never, call: Call) => unknown

/** The one way into an operation, for AI apps, the window and the command line alike. It never throws. */
export function createRun(services: Services, contracts: Contracts, handlers: Record<string, Handler>): Run {
  const { db, documents, ports, callLog, events, host, now } = services
  const limits = new RateLimits()
  const budget = new WriteBudget()
  const requests = new Requests(db)

  async function perform(name: string, contract: Contract, raw: unknown, caller: Caller, reached: Set<string>) {
    await ports.settle()
    while (documents.isChangingInTurns) await documents.changeEnded()
    const app = authoriseApp(db, caller, contract)
    const input = parse(contract.input, raw ?? {})
    if (app && contract.effect !== 'read') refuseShortened(input)
    const request = requestOf(app?.id ?? 'writer', name, input)
    const earlier = request && requests.earlier(request)
    if (app) limits.take(app.id, earlier ? 'read' : contract.effect, now())
    if (earlier) return earlier.result

    const handle = async (keep?: (result: unknown) => void) =>
      handlers[name]!(input as never, {
        caller,
        app,
        sees: (project) => seesProject(app, project),
        project(id) {
          // Read again, for a handler that waited while the writer changed the grant.
          const project = authoriseProject(db, authoriseApp(db, caller, contract), contract, id)
          reached.add(id)
          return { ...project, doc: documents.get({ projectId: id, documentId: id }) }
        },
        commit: (work) =>
          documents.change(() => {
            const result = work()
            keep?.(result)
            return result
          }),
      })
    const result = await (request ? requests.once(request, handle) : handle())
    if (app && contract.effect !== 'read') countWrite(app.id, JSON.stringify([input, result]).length)
    return result
  }

  function countWrite(appId: string, characters: number): void {
    const app = budget.isUsedUpBy(appId, characters, now()) && findApp(db, appId)
    if (!app) return
    try {
      saveApp(db, { ...app, pausedBy: 'limit' })
      events.changed('apps')
    } catch (error) {
      // The write itself is on disk, and must be answered as such.
      host.reportFault(error)
    }
  }

  function refusalFor(error: unknown): RefusalData {
    if (error instanceof Refusal) return { code: error.code, message: error.message, phrase: error.phrase }
    host.reportFault(error)
    if (!isStorageError(error) && !faultOf(error))
      return { code: 'mcp.internalError', message: 'Scenaloom ran into a fault, which is in its log. Tell the writer.' }
    const { code, message, phrase } = storageRefusal(error)
    return { code, message: `Scenaloom could not save, so nothing was changed. ${message} Tell the writer.`, phrase }
  }

  return async (name, input, caller) => {
    const contract = Object.hasOwn(contracts, name) ? contracts[name] : undefined
    if (!contract || !isOpenTo(caller, contract))
      return {
        ok: false,
        refusal: { code: 'mcp.invalidInput', message: 'There is no such tool. List the tools first.' },
      }
    const reached = new Set<string>()
    const outcome = await perform(name, contract, input, caller, reached).then(
      (value): Outcome<unknown> => ({ ok: true, value }),
      (error: unknown): Outcome<unknown> => ({ ok: false, refusal: refusalFor(error) }),
    )
    if (caller.kind === 'app') {
      const [projectId = null] = reached
      callLog.add({
        appId: caller.appId,
        at: now(),
        name,
        projectId,
        outcome: outcome.ok ? 'ok' : outcome.refusal.code,
      })
    }
    return outcome
  }
}

function parse(schema: z.ZodObject, input: unknown): Record<string, unknown> {
  const parsed = schema.safeParse(input)
  if (parsed.success) return parsed.data
  const problems = parsed.error.issues
    .slice(0, 5)
    .map(({ path, message }) => `${path.join('.') || 'arguments'}: ${message}`)
  throw new Refusal('mcp.invalidInput', `${problems.join('; ')}. Correct the arguments and call again.`)
}

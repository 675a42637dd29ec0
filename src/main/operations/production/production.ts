import { indexOf } from '@core/document/block-index'
import { productionOf, writeScriptMeta } from '@core/document/stored-meta'
import { dayOf } from '@core/i18n/local-day'
import { phrase, type Message } from '@core/i18n/message'
import { productionMessages as m } from '@core/i18n/messages/production'
import { translate } from '@core/i18n/translate'
import { pagesInSteps } from '@core/layout/document-pages'
import {
  annotate,
  issueRevision,
  lockPages,
  lockScenes,
  markWith,
  restoreLocks,
  unlockPages,
  unlockScenes,
  withSet,
} from '@core/production/drafts'
import { nextSet, openSet } from '@core/production/revision-sets'
import { markBetween } from '@core/production/version-marks'
import type { productionContracts } from '@core/protocol/production'
import { notFound, Refusal } from '@core/protocol/refusal'
import { findVersion } from '../../store/versions'
import type { Call, Handlers } from '../call'
import { exportProduction } from './export-production'
import { openEpisode, readEpisode, type OpenPart } from '../parts'
import type { Services } from '../services'

export function productionHandlers(services: Services): Handlers<typeof productionContracts> {
  const { db, host, now, versions } = services
  const open = (input: { project_id: string; episode_id?: string }, call: Call) =>
    openEpisode(services, call.project(input.project_id), input.episode_id)
  const t = (message: Message) => translate(host.locale(), message)

  /** The open set, or else the next one, dated today. */
  function currentSet({ doc }: OpenPart) {
    const set = openSet(productionOf(doc)) ?? nextSet(productionOf(doc), host.locale())
    return { ...set, date: set.date ?? dayOf(now()) }
  }

  function versionOf({ projectId, documentId }: OpenPart, id: string) {
    const version = findVersion(db, id)
    if (version?.projectId !== projectId || version.documentId !== documentId)
      throw notFound('version', 'It may have been thinned out.')
    return version
  }

  return {
    async lock_script(input, call) {
      const episode = await readEpisode(services, call, input.project_id, input.episode_id, pagesInSteps)
      const { scenesLocked, pagesLocked } = productionOf(episode.doc) ?? {}
      return call.commit(() => {
        if (input.scenes) lockScenes(episode.doc)
        if (input.pages) lockPages(episode.doc)
        writeScriptMeta(episode.doc, { production: { unlockedVersion: undefined } })
        if (!scenesLocked && !pagesLocked) versions.keep(episode, { reason: 'named', name: t(m.lockedDraft) })
        return {}
      })
    },

    unlock_script(input, call) {
      const episode = open(input, call)
      const earlier = productionOf(episode.doc)?.unlockedVersion
      return call.commit(() => {
        const version_id = versions.keep(episode, { reason: 'before_unlock' })
        if (input.scenes) unlockScenes(episode.doc)
        if (input.pages) unlockPages(episode.doc)
        // Unlocking the scenes and then the pages is taken back as one.
        writeScriptMeta(episode.doc, { production: { unlockedVersion: earlier ?? version_id } })
        return { version_id }
      })
    },

    restore_locks(input, call) {
      const episode = open(input, call)
      const locked = versions.read(versionOf(episode, productionOf(episode.doc)?.unlockedVersion ?? ''))
      return call.commit(() => {
        restoreLocks(episode.doc, locked, services.newId)
        return {}
      })
    },

    mark_revisions(input, call) {
      const episode = open(input, call)
      const set = currentSet(episode)
      return call.commit(() => {
        // A set from a file may have no date, and only that keeps it open while nothing is marked.
        if (input.on || openSet(productionOf(episode.doc))) markWith(episode.doc, set)
        if (!input.on) markWith(episode.doc, undefined)
        return {}
      })
    },

    async issue_revision({ name, date = dayOf(now()), start_next, ...input }, call) {
      const episode = await readEpisode(services, call, input.project_id, input.episode_id, pagesInSteps)
      const opened = openSet(productionOf(episode.doc))
      if (!opened) throw new Refusal('mcp.invalidInput', m.nothingToIssue.en, phrase(m.nothingToIssue))
      const set = { ...opened, name: name ?? opened.name, date }
      return call.commit(() => {
        issueRevision(episode.doc, set)
        writeScriptMeta(episode.doc, { production: { unlockedVersion: undefined } })
        const version_id = versions.keep(episode, { reason: 'revision_issued', name: `${set.name} ${date}` })
        if (start_next) markWith(episode.doc, currentSet(episode))
        return { set_id: set.id, version_id }
      })
    },

    mark_changes({ from_version_id, to_version_id, ...input }, call) {
      const episode = open(input, call)
      const chosen = [from_version_id, to_version_id].flatMap((id) => (id ? versionOf(episode, id) : []))
      const present = indexOf(episode.doc).blocks
      const [from, to = present] = chosen
        .toSorted((a, b) => a.createdAt - b.createdAt)
        .map((version) => versions.read(version).blocks)
      const set = currentSet(episode)
      const production = { ...productionOf(episode.doc), revisions: withSet(productionOf(episode.doc), set) }
      const { blocks, changes } = markBetween({ from: from!, to, now: present }, production, set.id)
      return call.commit(() => {
        if (changes > 0)
          annotate(episode.doc, (_, index) => blocks[index]!, {
            revisions: production.revisions,
            activeRevision: set.id,
          })
        return { set: set.name, marked: changes > 0 }
      })
    },

    export_production: (input, call) => exportProduction(services, input, call),
  }
}

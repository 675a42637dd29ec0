import { useEffect } from 'react'
import { refresh } from '../../data/operations'
import type { Editor } from '../../editor/editor'
import type { Proposal } from './proposals'

const TYPING_PAUSE_MS = 400

/** Asks main about the open proposals again after each pause in the typing, and when one of them expires. */
export function useRecheck(open: readonly Proposal[], editor: Editor | undefined): void {
  const expiry = open.at(-1)?.expires_at
  useEffect(() => {
    if (!expiry) return
    // By the clock, since a long timer stands still while the computer sleeps.
    const timer = setInterval(() => Date.now() > Date.parse(expiry) && refresh('proposals'), 2000)
    return () => clearInterval(timer)
  }, [expiry])

  const doc = open.some((proposal) => (proposal.part_id ?? editor?.partId) === editor?.partId) ? editor?.doc : undefined
  useEffect(() => {
    if (!doc) return
    let timer: ReturnType<typeof setTimeout> | undefined
    const recheckSoon = () => {
      clearTimeout(timer)
      timer = setTimeout(() => refresh('proposals'), TYPING_PAUSE_MS)
    }
    recheckSoon()
    doc.on('update', recheckSoon)
    return () => {
      clearTimeout(timer)
      doc.off('update', recheckSoon)
    }
  }, [doc])
}

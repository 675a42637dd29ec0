import { aiMessages as m } from '@core/i18n/messages/ai'
import { phrase } from '@core/i18n/message'
import { useEffect, useLayoutEffect, useMemo } from 'react'
import { useCommand } from '../../data/commands'
import { useLocale } from '../../data/locale'
import { showInspector, usePanes, type WorkspaceProps } from '../../data/navigation'
import { useStore } from '../../data/store'
import { useActiveEditor } from '../../editor/active-editor'
import { toast } from '../../ui/toast'
import { highlightAuthors } from './highlight'
import { drawPencil } from './pencil'
import {
  AI_TAB,
  applyProposal,
  chosenEdits,
  dismissProposal,
  exportReport,
  highlightStore,
  leftOutStore,
  needsWriter,
  useOpenProposals,
  type Proposal,
} from './proposals'
import { useRecheck } from './use-recheck'

/** While a project is open: brings new proposals into view, marks them on the page and offers the commands. */
export function ProposalWatcher({ projectId }: WorkspaceProps) {
  const editor = useActiveEditor()
  const locale = useLocale()
  const leftOut = useStore(leftOutStore)
  const highlight = useStore(highlightStore)
  const proposals = useOpenProposals(projectId)
  const open = useMemo(() => proposals?.filter(({ status }) => status === 'pending') ?? [], [proposals])
  useArrivals(proposals)

  useLayoutEffect(() => {
    const here = open.filter((proposal) => proposal.part_id === editor?.partId)
    return editor && here.length > 0 ? drawPencil(editor, here, locale) : undefined
  }, [editor, open, locale, leftOut])
  useEffect(() => (editor && highlight ? highlightAuthors(editor, locale) : undefined), [editor, highlight, locale])
  useRecheck(open, editor)

  const [newest] = open
  useCommand('ai.apply', () => applyProposal(newest!), newest !== undefined && chosenEdits(newest, leftOut).length > 0)
  useCommand('ai.dismiss', () => dismissProposal(newest!), newest !== undefined)
  useCommand('ai.highlight', () => highlightStore.set(!highlight))
  useCommand('ai.report', () => exportReport(projectId))
  return null
}

const seen = new Set<string>()

/** Unfolds the panel once for each proposal that is made, and each time that an app asks for approval. */
function useArrivals(proposals: readonly Proposal[] | undefined): void {
  const { tab } = usePanes()
  useEffect(() => {
    const nameOf = ({ proposal_id, status, waiting }: Proposal) => `${proposal_id} ${status} ${waiting}`
    const fresh = proposals?.filter((one) => needsWriter(one) && !seen.has(nameOf(one)))
    if (!fresh?.[0]) return
    for (const proposal of fresh) seen.add(nameOf(proposal))
    const { app, edits, status } = fresh[0]
    // Changing tabs under a writer who is working in another one would take their focus.
    const isBusy = tab !== AI_TAB && document.activeElement?.closest('aside')
    if (!isBusy) return showInspector(AI_TAB)
    const news = phrase(status === 'pending' ? m.proposes : m.waitingToUndo, { app, count: edits.length })
    toast(news, { label: m.show, onAction: () => showInspector(AI_TAB) })
  }, [proposals, tab])
}

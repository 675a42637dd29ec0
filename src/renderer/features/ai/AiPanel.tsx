import { aiMessages as m } from '@core/i18n/messages/ai'
import { busyAppMessages } from '@core/i18n/messages/busy-apps'
import { listParts } from '@core/project/parts'
import { FileDown, PencilLine } from 'lucide-react'
import { useState } from 'react'
import type * as Y from 'yjs'
import { useDocument, useDocValue } from '../../data/documents'
import { useTranslate } from '../../data/locale'
import { openPage, type WorkspaceProps } from '../../data/navigation'
import { partName } from '../../data/part-name'
import { useStore } from '../../data/store'
import { ErrorBanner } from '../../ui/Banner'
import { Button, CommandButton } from '../../ui/Button'
import { EmptyState } from '../../ui/EmptyState'
import { PaneHeading } from '../../ui/Page'
import { Switch } from '../../ui/Toggle'
import styles from './AiPanel.module.css'
import { BatchCard, ProposalCard } from './ProposalCard'
import { dismissAll, highlightStore, useProposals, type Proposal } from './proposals'

const HISTORY_STEP = 20

export function AiPanel(workspace: WorkspaceProps) {
  const project = useDocument(workspace.projectId, workspace.projectId)
  return project && <Proposals {...workspace} project={project.doc} />
}

function Proposals({ projectId, projectType, project }: WorkspaceProps & { project: Y.Doc }) {
  const t = useTranslate()
  const parts = useDocValue(project, listParts)
  const [history, setHistory] = useState(HISTORY_STEP)
  const highlight = useStore(highlightStore)
  const { data, error } = useProposals(projectId, history)
  const open = data?.proposals.filter(({ status }) => status === 'pending') ?? []
  const batches = data?.proposals.filter(({ status }) => status !== 'pending') ?? []
  const cardProps = (proposal: Proposal) => {
    const part = parts.length > 1 ? parts.find(({ id }) => id === proposal.part_id) : undefined
    return { proposal, projectId, part: part && partName(t, projectType, part) }
  }

  return (
    <div className={styles.panel} data-surface={projectType === 'novel' ? 'prose' : 'script'}>
      <div className={styles.list} tabIndex={-1}>
        <ErrorBanner error={error} />
        {data?.proposals.length === 0 && (
          <EmptyState
            icon={PencilLine}
            text={t(m.empty)}
            action={<Button onPress={() => openPage('connections')}>{t(m.connect)}</Button>}
          />
        )}
        <output className="visually-hidden">
          {open[0] && t(m.proposes, { app: open[0].app, count: open[0].edits.length })}
        </output>
        {open.length > 0 && (
          <PaneHeading
            title={t(m.proposed)}
            actions={
              open.length > 2 && (
                <Button variant="quiet" onPress={() => dismissAll(projectId)}>
                  {t(busyAppMessages.dismissAll)}
                </Button>
              )
            }
          />
        )}
        {/* Oldest first: a new one must not slide its Apply under the pointer. */}
        {open.toReversed().map((proposal) => (
          <ProposalCard key={proposal.proposal_id} {...cardProps(proposal)} />
        ))}
        {batches.length > 0 && <PaneHeading title={t(m.earlier)} />}
        {batches.map((proposal) => (
          <BatchCard key={proposal.proposal_id} {...cardProps(proposal)} />
        ))}
        {data?.more && (
          <Button variant="quiet" className={styles.earlier} onPress={() => setHistory(history + HISTORY_STEP)}>
            {t(m.showEarlier)}
          </Button>
        )}
      </div>
      <div className={styles.foot}>
        <Switch label={t(m.highlight)} isSelected={highlight} onChange={highlightStore.set} />
        <CommandButton command="ai.report" icon={FileDown} />
      </div>
    </div>
  )
}

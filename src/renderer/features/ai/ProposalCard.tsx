import { aiMessages as m } from '@core/i18n/messages/ai'
import { uiMessages } from '@core/i18n/messages/ui'
import { ChevronRight } from 'lucide-react'
import { useState } from 'react'
import { useTranslate } from '../../data/locale'
import { MANUSCRIPT_VIEW, openPlace } from '../../data/navigation'
import { useStore } from '../../data/store'
import { Badge } from '../../ui/Badge'
import { Button } from '../../ui/Button'
import { HueDot } from '../../ui/HueDot'
import { RelativeTime } from '../../ui/RelativeTime'
import { Checkbox } from '../../ui/Toggle'
import styles from './AiPanel.module.css'
import { EditRow } from './EditRow'
import {
  applyLabel,
  applyProposal,
  chosenEdits,
  dismissProposal,
  leftOutStore,
  setChosen,
  soughtStore,
  undoBatch,
  type Proposal,
} from './proposals'

interface CardProps {
  proposal: Proposal
  projectId: string
  /** Its episode or chapter, where the project has several. */
  part?: string
}

const listOf = (element: Element) => element.closest<HTMLElement>(`.${styles.list}`)

/** For a button that is about to go: the focus stays in the panel. */
function leaving(act: () => void) {
  return ({ target }: { target: Element }) => {
    listOf(target)?.focus({ preventScroll: true })
    act()
  }
}

function showUnlessInUse(card: HTMLElement | null): void {
  if (card && !listOf(card)?.matches(':hover, :focus-within')) card.scrollIntoView({ block: 'nearest' })
}

function Byline({ proposal, part }: Omit<CardProps, 'projectId'>) {
  return (
    <>
      <header className={styles.byline}>
        <HueDot hue={proposal.app} />
        <h3>{proposal.app}</h3>
        <span className={styles.place}>{part}</span>
        <RelativeTime time={proposal.changed_at} />
      </header>
      {proposal.summary && <p className={styles.summary}>{proposal.summary}</p>}
    </>
  )
}

export function ProposalCard({ proposal, projectId, part }: CardProps) {
  const t = useTranslate()
  const chosen = chosenEdits(proposal, useStore(leftOutStore))
  const { proposal_id: proposalId, part_id: partId, app, edits } = proposal
  const label = applyLabel(proposal, chosen.length)
  const show = (edit: number) => {
    soughtStore.set({ proposalId, edit })
    openPlace({ projectId, partId }, MANUSCRIPT_VIEW)
  }
  return (
    <article ref={showUnlessInUse} className={styles.proposal} aria-label={t(m.proposes, { app, count: edits.length })}>
      <Byline proposal={proposal} part={part} />
      <ol>
        {edits.map((edit, at) => (
          <EditRow
            key={at}
            edit={edit}
            isStale={!edit.intact}
            onShow={partId && chosen.includes(at) && edit.op !== 'add_beat' ? () => show(at) : undefined}
            checkbox={
              edits.length > 1 && (
                <Checkbox
                  label={t(m.includeEdit, { number: at + 1 })}
                  hideLabel
                  isSelected={chosen.includes(at)}
                  isDisabled={!edit.intact}
                  onChange={(isChosen) => setChosen(proposal, at, isChosen)}
                />
              )
            }
          />
        ))}
      </ol>
      {proposal.waiting && <p className={styles.warning}>{t(m.waitingToApply)}</p>}
      <footer className={styles.actions}>
        <Button variant="primary" isDisabled={chosen.length === 0} onPress={leaving(() => applyProposal(proposal))}>
          {t(label.message, label.values)}
        </Button>
        <Button onPress={leaving(() => dismissProposal(proposal))}>{t(m.dismiss)}</Button>
      </footer>
    </article>
  )
}

export function BatchCard({ proposal, part }: CardProps) {
  const t = useTranslate()
  const [isOpen, setOpen] = useState(false)
  const { app, status, waiting, applied_edits: some } = proposal
  const edits = proposal.edits.filter((_, at) => some?.includes(at + 1) ?? true)
  return (
    <article className={styles.batch} aria-label={`${app}, ${t(status === 'undone' ? m.undone : m.applied)}`}>
      <Byline proposal={proposal} part={part} />
      {waiting && <p className={styles.warning}>{t(m.waitingToUndo, { app })}</p>}
      <div className={styles.actions}>
        <Button
          variant="quiet"
          icon={ChevronRight}
          className={styles.unfold}
          aria-expanded={isOpen}
          onPress={() => setOpen(!isOpen)}
        >
          {t(m.editCount, { count: edits.length })}
        </Button>
        {waiting && <Button onPress={leaving(() => dismissProposal(proposal))}>{t(m.keep)}</Button>}
        {status === 'undone' ? (
          <Badge>{t(m.undone)}</Badge>
        ) : (
          <Button variant={waiting ? 'primary' : 'secondary'} onPress={leaving(() => undoBatch(proposal.batch_id!))}>
            {t(uiMessages.undo)}
          </Button>
        )}
      </div>
      {isOpen && (
        <ol>
          {edits.map((edit, at) => (
            <EditRow key={at} edit={edit} />
          ))}
        </ol>
      )}
    </article>
  )
}

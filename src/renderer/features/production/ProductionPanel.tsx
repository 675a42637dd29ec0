import { productionMessages as m } from '@core/i18n/messages/production'
import { setPrefixNumbers } from '@core/production/numbers'
import { Hash, Lock, Undo2 } from 'lucide-react'
import { type ReactNode, useId } from 'react'
import { Button as AriaButton } from 'react-aria-components/Button'
import { runCommand } from '../../data/commands'
import type { DocumentLink } from '../../data/document-link'
import { useDocument, useDocValue } from '../../data/documents'
import { useTranslate } from '../../data/locale'
import { openPlace, type WorkspaceProps } from '../../data/navigation'
import { useStore } from '../../data/store'
import { Button, IconButton } from '../../ui/Button'
import { Segmented } from '../../ui/Choice'
import { MenuItem, MoreMenu } from '../../ui/Menu'
import { Switch } from '../../ui/Toggle'
import { bringBack, lock, putBackLocks, unlock } from './actions'
import { productionDialog } from './dialogs'
import styles from './production.module.css'
import { Revisions } from './Revisions'
import { readSummary, type SectionProps } from './summary'
import { useProduction } from './use-production'

const PAUSE_MS = 400

export function ProductionPanel({ projectId, partId }: WorkspaceProps) {
  const link = useDocument(projectId, partId)
  return link ? <Panel link={link} /> : null
}

function Panel({ link }: { link: DocumentLink }) {
  const t = useTranslate()
  const production = useProduction(link.doc)
  const summary = useDocValue(link.doc, readSummary, PAUSE_MS)
  const editable = !useStore(link.readOnly)
  const props = { link, production, summary, editable }
  const more = editable && (
    <MoreMenu name={t(m.revisions)}>
      <MenuItem label={t(m.markChanges)} onAction={() => runCommand('production.markChanges')} />
      <MenuItem label={t(m.editColors)} onAction={() => runCommand('production.colors')} />
    </MoreMenu>
  )
  return (
    <div className={styles.panel}>
      <Part title={t(m.locks)}>
        <Locks {...props} />
      </Part>
      <Part title={t(m.revisions)} actions={more}>
        <Revisions {...props} />
      </Part>
      {(production.scenesLocked || summary.changedScenes.length > 0) && (
        <Part title={t(m.changedScenes)}>
          <Scenes {...props} />
        </Part>
      )}
      <Part title={t(m.exportPdf)}>
        <div className={styles.exports}>
          <Button onPress={() => runCommand('production.exportScript')}>{t(m.fullScript)}</Button>
          <Button isDisabled={!production.revisions} onPress={() => runCommand('production.exportRevised')}>
            {t(m.revisedPages)}
          </Button>
          <Button onPress={() => runCommand('production.exportSides')}>{t(m.sides)}</Button>
        </div>
      </Part>
    </div>
  )
}

function Part({ title, actions, children }: { title: string; actions?: ReactNode; children: ReactNode }) {
  const id = useId()
  return (
    <section aria-labelledby={id} className={styles.part}>
      <div className={styles.heading}>
        <h2 id={id}>{title}</h2>
        {actions}
      </div>
      {children}
    </section>
  )
}

function Locks({ link, production, summary, editable }: SectionProps) {
  const t = useTranslate()
  const { scenesLocked = false, pagesLocked = false, unlockedVersion } = production
  const toggle = (which: 'scenes' | 'pages') => (on: boolean) => (on ? lock : unlock)(link, { [which]: true })
  const loose = pagesLocked ? summary.loosePages : []
  return (
    <>
      <Switch
        label={t(m.lockScenes)}
        description={t(scenesLocked ? m.scenesLockedNote : m.scenesFreeNote)}
        isSelected={scenesLocked}
        isDisabled={!editable}
        onChange={toggle('scenes')}
      />
      <Switch
        label={t(m.lockPages)}
        description={t(pagesLocked ? m.pagesLockedNote : m.pagesFreeNote)}
        isSelected={pagesLocked}
        isDisabled={!editable}
        onChange={toggle('pages')}
      />
      {loose.length > 0 && (
        <div className={styles.row}>
          <p className={styles.note}>{t(m.loosePages, { pages: loose.join(', ') })}</p>
          {editable && (
            <Button icon={Lock} onPress={() => lock(link, { pages: true })}>
              {t(m.relock)}
            </Button>
          )}
        </div>
      )}
      {editable && unlockedVersion && (
        <div className={styles.buttons}>
          <Button icon={Undo2} onPress={() => putBackLocks(link)}>
            {t(m.putBackLocks)}
          </Button>
        </div>
      )}
    </>
  )
}

function Scenes({ link, production, summary, editable }: SectionProps) {
  const t = useTranslate()
  const show = (blockId: string) => openPlace({ projectId: link.projectId, partId: link.documentId, blockId })
  return (
    <>
      {summary.changedScenes.length === 0 ? (
        <p className={styles.note}>{t(m.noChangedScenes)}</p>
      ) : (
        <ul className={styles.list}>
          {summary.changedScenes.map(({ id, number, heading, omitted }) => (
            <li key={id} className={styles.row}>
              <AriaButton className={styles.scene} onPress={() => show(id)}>
                <span className={styles.number}>{number}</span>
                <span className={omitted ? styles.omitted : styles.name}>{heading}</span>
                <span className={styles.note}>{t(omitted ? m.omitted : m.new)}</span>
              </AriaButton>
              {editable && omitted && (
                <IconButton
                  icon={Undo2}
                  label={t(m.bringBackScene, { number })}
                  onPress={() => bringBack(link.doc, id)}
                />
              )}
              {editable && !omitted && (
                <IconButton
                  icon={Hash}
                  label={t(m.renumberScene, { number })}
                  onPress={() => productionDialog.set({ name: 'number', headingId: id })}
                />
              )}
            </li>
          ))}
        </ul>
      )}
      {production.scenesLocked && (
        <div className={styles.row}>
          <p className={styles.note}>{t(m.numberStyle)}</p>
          <Segmented
            label={t(m.numberStyle)}
            hideLabel
            options={[
              { id: 'suffix', label: '10A' },
              { id: 'prefix', label: 'A11' },
            ]}
            value={production.prefixNumbers ? 'prefix' : 'suffix'}
            isDisabled={!editable}
            onChange={(style) => setPrefixNumbers(link.doc, style === 'prefix')}
          />
        </div>
      )}
    </>
  )
}

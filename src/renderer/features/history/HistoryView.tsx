import { compareScenes, spellTitlePage } from '@core/history/compare'
import { historyMessages as m } from '@core/i18n/messages/history'
import { historyNames } from '@core/i18n/messages/history-names'
import { snapshotOf, type Snapshot } from '@core/project/version'
import { BookmarkPlus, History } from 'lucide-react'
import { type ReactNode, useMemo, useState } from 'react'
import type * as Y from 'yjs'
import { runCommand } from '../../data/commands'
import { useDocument, useDocValue } from '../../data/documents'
import { comparedStore, type ComparisonProps } from '../../data/history'
import { useLocale, useTranslate } from '../../data/locale'
import type { WorkspaceProps } from '../../data/navigation'
import { useOperation } from '../../data/operations'
import { ErrorBanner } from '../../ui/Banner'
import { Button, IconButton } from '../../ui/Button'
import { EmptyState } from '../../ui/EmptyState'
import { Select } from '../../ui/Select'
import { Switch } from '../../ui/Toggle'
import { ViewTitle } from '../../ui/ViewTitle'
import { Comparison } from './Comparison'
import styles from './history.module.css'
import { NameDialog } from './NameDialog'
import { useCanEdit } from '../../data/use-can-edit'
import { dateAndTime, restore, useHistory, versionTitle, type Version } from './versions'

const NOW = 'now'
/** A co-writer's typing shows after a pause. */
const PAUSE_MS = 200

type ViewProps = WorkspaceProps & { actions: (comparison: ComparisonProps) => ReactNode }

export function HistoryView(props: ViewProps) {
  const t = useTranslate()
  const doc = useDocument(props.projectId, props.partId)?.doc
  const canEdit = useCanEdit(props.projectId)
  const { versions, error, from, to } = useHistory(props)
  if (!versions || !doc) return <ErrorBanner error={error} />
  if (from) return <Compared {...props} doc={doc} versions={versions} from={from} to={to} canEdit={canEdit} />
  const name = <Button onPress={() => runCommand('version.name')}>{t(historyNames.nameVersion)}</Button>
  return <EmptyState icon={History} text={t(m.none)} action={canEdit && name} />
}

function useVersion(project_id: string, version: Version | undefined) {
  const input = { project_id, version_id: version?.version_id ?? '' }
  return useOperation('read_version', input, [], { enabled: !!version, keepPrevious: true })
}

function useComparison(before: Snapshot | undefined, after: Snapshot | undefined) {
  return useMemo(() => {
    if (!before || !after) return undefined
    const scenes = compareScenes(before.blocks, after.blocks)
    const titles = [spellTitlePage(before.titlePage), spellTitlePage(after.titlePage)] as const
    const titlePage = titles[0] === titles[1] ? undefined : titles
    let count = titlePage ? 1 : 0
    for (const { moved, rows } of scenes) count += Number(moved) + rows.filter(({ change }) => change !== 'same').length
    return { before, after, scenes, titlePage, count }
  }, [before, after])
}

interface ComparedProps extends ViewProps {
  doc: Y.Doc
  versions: Version[]
  from: Version
  to?: Version
  canEdit: boolean
}

function Compared({ doc, versions, from, to, canEdit, actions, ...workspace }: ComparedProps) {
  const t = useTranslate()
  const locale = useLocale()
  const { projectId, projectType } = workspace
  const [fromVersionId, toVersionId] = [from.version_id, to?.version_id]
  const [earlier, later] = [useVersion(projectId, from), useVersion(projectId, to)]
  const now = useDocValue(doc, snapshotOf, PAUSE_MS)
  const compared = useComparison(earlier.data, to ? later.data : now)
  const [isWhole, setWhole] = useState(false)
  const [isNaming, setNaming] = useState(false)
  const options = useMemo(
    () =>
      versions.map((one) => ({ id: one.version_id, label: `${versionTitle(t, one)} · ${dateAndTime(locale, one)}` })),
    [versions, t, locale],
  )
  // While another version is on its way, the page still shows the last one.
  const canRestore = canEdit && !earlier.isPlaceholderData

  return (
    <div className={styles.view}>
      <ViewTitle className="visually-hidden">{t(historyNames.history)}</ViewTitle>
      <div className={styles.toolbar}>
        <div className={styles.pair}>
          <Select
            label={t(m.from)}
            options={options}
            value={fromVersionId}
            onChange={(id) => comparedStore.set({ from: id, to: toVersionId })}
          />
          <Select
            label={t(m.to)}
            options={[{ id: NOW, label: t(m.now) }, ...options]}
            value={toVersionId ?? NOW}
            onChange={(id) => comparedStore.set({ from: fromVersionId, to: id === NOW ? undefined : id })}
          />
        </div>
        <div className={styles.tools}>
          <output>{compared && t(m.changeCount, { count: compared.count })}</output>
          <Switch label={t(m.wholeText)} isSelected={isWhole} onChange={setWhole} />
          <div className={styles.actions}>
            {compared &&
              actions({ ...workspace, before: compared.before, after: compared.after, fromVersionId, toVersionId })}
            {canEdit && (
              <>
                <IconButton
                  icon={BookmarkPlus}
                  label={t(m.nameEarlier, { time: dateAndTime(locale, from) })}
                  onPress={() => setNaming(true)}
                />
                <Button variant="primary" onPress={() => canRestore && restore(projectId, fromVersionId)}>
                  {t(m.restoreAll)}
                </Button>
              </>
            )}
          </div>
        </div>
      </div>
      <ErrorBanner error={earlier.error ?? later.error} />
      {compared?.count === 0 && !isWhole ? (
        <EmptyState text={t(m.same)} />
      ) : (
        compared && (
          <Comparison
            key={`${fromVersionId} ${toVersionId}`}
            scenes={compared.scenes}
            titlePage={compared.titlePage}
            isProse={projectType === 'novel'}
            isWhole={isWhole}
            onRestore={canEdit && !to ? (id) => canRestore && restore(projectId, fromVersionId, id) : undefined}
          />
        )
      )}
      {isNaming && <NameDialog {...workspace} version={from} onClose={() => setNaming(false)} />}
    </div>
  )
}

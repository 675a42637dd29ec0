import { historyMessages as m, versionReasons } from '@core/i18n/messages/history'
import { uiMessages } from '@core/i18n/messages/ui'
import type { OutputOf } from '@core/protocol/operations'
import { comparedStore } from '../../data/history'
import type { Translate } from '../../data/locale'
import type { WorkspaceProps } from '../../data/navigation'
import { call, useOperation } from '../../data/operations'
import { useStore } from '../../data/store'
import { showError, toast } from '../../ui/toast'

export type Version = OutputOf<'list_history'>['versions'][number]

/** A part's versions, newest first, and the two that are compared: by default the newest and the text now. */
export function useHistory({ projectId, partId }: WorkspaceProps) {
  const { data, error } = useOperation('list_history', { project_id: projectId, part_id: partId }, ['versions'])
  const compared = useStore(comparedStore)
  const versions = data?.versions
  const find = (id?: string) => versions?.find(({ version_id }) => version_id === id)
  return { versions, error, from: find(compared.from) ?? versions?.[0], to: find(compared.to) }
}

export function versionTitle(t: Translate, { reason, name }: Version): string {
  return reason === 'named' ? name : t(versionReasons[reason])
}

export function dateAndTime(locale: string, { created_at }: Version): string {
  return new Date(created_at).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' })
}

export function restore(project_id: string, version_id: string, scene_id?: string): void {
  // The version that this adds must not take the place of the one on show.
  comparedStore.set({ from: version_id })
  call('restore_version', { project_id, version_id, scene_id }).then(({ version_id: before, ...scene }) => {
    if (before === undefined) return toast(m.alreadySo)
    const onAction = () => call('restore_version', { project_id, version_id: before, ...scene }).catch(showError)
    toast(m.restored, { label: uiMessages.undo, onAction })
  }, showError)
}

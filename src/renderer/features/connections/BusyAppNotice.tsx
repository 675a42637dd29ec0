import { phrase } from '@core/i18n/message'
import { busyAppMessages as m } from '@core/i18n/messages/busy-apps'
import { useEffect } from 'react'
import { useTranslate } from '../../data/locale'
import { refresh, useOperation } from '../../data/operations'
import { Banner } from '../../ui/Banner'
import { Button } from '../../ui/Button'
import { showError, toast } from '../../ui/toast'
import { setPaused } from './pause'

const RECHECK_MS = 10_000

/** On every screen: an app that seems to be calling in a loop, or that was paused for it. */
export function BusyAppNotice() {
  const t = useTranslate()
  const apps = useOperation('list_apps', {}, ['apps']).data?.apps
  const app = apps?.find(({ busy, grant }) => (grant.pausedBy ? grant.pausedBy === 'limit' : busy))
  const isBusy = app?.busy
  useEffect(() => {
    // Nothing announces that the calls have stopped.
    const timer = isBusy ? setInterval(() => refresh('apps'), RECHECK_MS) : undefined
    return () => clearInterval(timer)
  }, [isBusy])
  if (!app) return null

  const { app_id, name, grant } = app
  const pause = () => void setPaused(app_id, 'writer').then(() => toast(phrase(m.pausedNamed, { name })), showError)
  const actions = (
    <>
      {grant.pausedBy && <Button onPress={() => void setPaused(app_id, null).catch(showError)}>{t(m.resume)}</Button>}
      <Button onPress={pause}>{t(grant.pausedBy ? m.keepPaused : m.pause)}</Button>
    </>
  )
  return (
    <Banner tone="warning" actions={actions}>
      {t(grant.pausedBy ? m.pausedByLimit : m.busy, { name })}
    </Banner>
  )
}

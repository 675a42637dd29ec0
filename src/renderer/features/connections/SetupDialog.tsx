import { AI_APPS, type AiAppId, jsonSettings, textToPaste } from '@core/access/ai-apps'
import { connectionMessages as m } from '@core/i18n/messages/connections'
import { uiMessages } from '@core/i18n/messages/ui'
import { connectionFor } from '@core/protocol/connection'
import type { OutputOf } from '@core/protocol/operations'
import { CircleCheck, CircleDashed } from 'lucide-react'
import { useState } from 'react'
import { useTranslate } from '../../data/locale'
import { call, useOperation } from '../../data/operations'
import { Banner } from '../../ui/Banner'
import { Button } from '../../ui/Button'
import { Dialog } from '../../ui/Dialog'
import { RowGroup, SettingRow } from '../../ui/Page'
import { showError } from '../../ui/toast'
import styles from './connections.module.css'
import { CopyButton } from '../../ui/CopyButton'

const METHODS = { bundle: m.byBundle, link: m.byLink, file: m.byFile }
const OUTCOMES = {
  opened: ['accent', m.opened],
  shown: ['accent', m.dragBundle],
  written: ['accent', m.written],
  not_opened: ['warning', m.notOpened],
  left_alone: ['warning', m.fileLeftAlone],
} as const

interface SetupProps {
  kind?: AiAppId
  name: string
  appId: string
  token: string
  /** The app was set up before, with another token. */
  replacing?: boolean
  onClose: () => void
}

export function SetupDialog({ kind, name, appId, token, replacing, onClose }: SetupProps) {
  const t = useTranslate()
  // Never from the cache: that may still show a session of the old token.
  const { data: status, isFetchedAfterMount } = useOperation('get_bridge_status', {}, ['apps'])
  const [hasConnected, setHasConnected] = useState(false)
  if (!hasConnected && isFetchedAfterMount && status?.live_app_ids.includes(appId)) setHasConnected(true)
  if (!status) return null

  const { stdio, http } = connectionFor(token, status)
  const app = kind && AI_APPS[kind]
  const where = app?.file ? t(m.pasteInFile, { file: app.file }) : t(app ? m.pasteInTerminal : m.pasteInSettings)
  const text = textToPaste(kind, stdio, { replacing, isWindows: navigator.userAgent.includes('Windows') })

  const footer = (
    <>
      <output className={styles.check} data-connected={hasConnected || undefined}>
        {hasConnected ? <CircleCheck /> : <CircleDashed />}
        {t(hasConnected ? m.hasConnected : m.waiting, { name })}
      </output>
      <Button variant={hasConnected ? 'primary' : 'secondary'} onPress={onClose}>
        {t(uiMessages.done)}
      </Button>
    </>
  )
  return (
    <Dialog
      // The key shows only once, and the writer clicks back into this window after pasting it.
      isDismissable={false}
      title={t(m.connectNamed, { name })}
      onClose={onClose}
      footer={footer}
    >
      {kind && <OneClick kind={kind} token={token} isDone={hasConnected} />}
      <Snippet label={where} text={text} />
      {!kind && http && <Snippet label={t(m.pasteHttp)} text={jsonSettings({ type: 'http', ...http })} />}
      <p className={styles.note}>{t(m.keyNote)}</p>
    </Dialog>
  )
}

function OneClick({ kind, token, isDone }: { kind: AiAppId; token: string; isDone: boolean }) {
  const t = useTranslate()
  const [result, setResult] = useState<OutputOf<'install_in_app'>>()
  const { name, install } = AI_APPS[kind]
  if (!install) return null
  const [tone, message] = result ? OUTCOMES[result.outcome] : []
  return (
    <>
      <RowGroup>
        <SettingRow label={name} description={t(METHODS[install], { name })}>
          <Button
            variant={isDone ? 'secondary' : 'primary'}
            onPress={() => void call('install_in_app', { app: kind, token }).then(setResult, showError)}
          >
            {t(m.addTo, { name })}
          </Button>
        </SettingRow>
      </RowGroup>
      {message && !isDone && <Banner tone={tone}>{t(message, { name, path: result?.path ?? '' })}</Banner>}
    </>
  )
}

function Snippet({ label, text }: { label: string; text: string }) {
  return (
    <fieldset aria-label={label} className={styles.snippet}>
      <div>
        <span>{label}</span>
        <CopyButton text={text} />
      </div>
      <textarea readOnly aria-label={label} value={text} spellCheck={false} />
    </fieldset>
  )
}

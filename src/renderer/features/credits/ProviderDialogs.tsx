import { KEY_VARIABLES } from '@core/generation/kinds'
import { connectionMessages } from '@core/i18n/messages/connections'
import { providerMessages as m } from '@core/i18n/messages/providers'
import { uiMessages } from '@core/i18n/messages/ui'
import type { OutputOf } from '@core/protocol/operations'
import { parseAddress } from '@core/sync/address'
import { useState } from 'react'
import { useTranslate } from '../../data/locale'
import { call } from '../../data/operations'
import { useRequest } from '../../data/use-request'
import { Banner, ErrorBanner } from '../../ui/Banner'
import { Button } from '../../ui/Button'
import { Dialog } from '../../ui/Dialog'
import { NumberField } from '../../ui/NumberField'
import { TextField } from '../../ui/TextField'
import styles from './credits.module.css'
import { PRICE_FIELD } from './money'

export const FAL_NAME = 'fal.ai'
const OPENAI_VOICES = 'alloy, nova, echo, shimmer, onyx, fable'

interface SetUpProps {
  keysAreKept: boolean
  onClose: () => void
}

function useSetUp(provider: 'fal' | 'openai', { keysAreKept, onClose }: SetUpProps) {
  const t = useTranslate()
  const { pending, error, send } = useRequest()
  const [key, setKey] = useState('')
  const finish = (request: () => Promise<unknown>) => send(() => request().then(onClose))
  const description = keysAreKept ? t(m.keyKept) : t(m.keyNotKept, { variable: KEY_VARIABLES[provider] })
  return {
    error,
    keyField: { label: t(m.key), type: 'password', autoComplete: 'off', description, value: key, onChange: setKey },
    saving: (request: () => Promise<unknown>) => ({
      label: t(uiMessages.save),
      isDisabled: pending,
      onAction: () => finish(request),
    }),
    removeButton: (
      <Button
        variant="quiet"
        className={styles.aside}
        onPress={() => finish(() => call('remove_provider', { provider }))}
      >
        {t(uiMessages.remove)}
      </Button>
    ),
  }
}

export function FalDialog({ hasKey, ...props }: SetUpProps & { hasKey: boolean }) {
  const { error, keyField, saving, removeButton } = useSetUp('fal', props)
  const action = saving(() => call('set_up_fal', { key: keyField.value }))
  return (
    <Dialog title={FAL_NAME} onClose={props.onClose} action={action} footer={hasKey && removeButton}>
      <TextField {...keyField} autoFocus isRequired />
      <ErrorBanner error={error} />
    </Dialog>
  )
}

export function ServerDialog({ server, ...props }: SetUpProps & { server: OutputOf<'list_providers'>['server'] }) {
  const t = useTranslate()
  const { error, keyField, saving, removeButton } = useSetUp('openai', props)
  const [address, setAddress] = useState(server?.address ?? '')
  const [image, setImage] = useState(server?.image ?? { model: '', dollars: NaN })
  const [speech, setSpeech] = useState(server?.speech ?? { model: '', dollars: NaN })
  const [voices, setVoices] = useState(server?.speech?.voices.join(', ') ?? OPENAI_VOICES)
  const parsed = parseAddress(address)
  const keepsKey = server && server.key !== 'none' && parsed?.url === server.address

  const action = saving(() =>
    call('set_up_server', {
      address,
      key: keyField.value,
      image: image.model.trim() ? image : undefined,
      speech: speech.model.trim()
        ? { ...speech, voices: voices.split(/[,，、]/).filter((voice) => voice.trim()) }
        : undefined,
    }),
  )
  const modelFields = (label: string, unit: string, own: typeof image, set: (next: typeof image) => void) => (
    <div className={styles.pair}>
      <TextField
        label={label}
        spellCheck="false"
        maxLength={200}
        value={own.model}
        onChange={(model) => set({ ...own, model })}
      />
      <NumberField
        {...PRICE_FIELD}
        label={t(m.priceIn, { unit })}
        isRequired={own.model.trim() !== ''}
        value={own.dollars}
        onChange={(dollars) => set({ ...own, dollars })}
      />
    </div>
  )

  return (
    <Dialog title={t(m.server)} onClose={props.onClose} action={action} footer={server && removeButton}>
      <TextField
        label={t(connectionMessages.address)}
        placeholder="https://api.openai.com/v1"
        spellCheck="false"
        autoFocus
        isRequired
        value={address}
        onChange={setAddress}
      />
      {parsed?.exposed && <Banner tone="warning">{t(m.exposed)}</Banner>}
      <TextField {...keyField} placeholder={t(keepsKey ? m.keyUnchanged : m.keyOptional)} />
      {modelFields(t(m.imageModel), 'image', image, setImage)}
      {modelFields(t(m.speechModel), '1000 characters', speech, setSpeech)}
      {speech.model.trim() && (
        <TextField label={t(m.voices)} spellCheck="false" isRequired value={voices} onChange={setVoices} />
      )}
      <ErrorBanner error={error} />
    </Dialog>
  )
}

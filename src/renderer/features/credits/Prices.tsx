import { providerMessages as m } from '@core/i18n/messages/providers'
import { uiMessages } from '@core/i18n/messages/ui'
import { useState } from 'react'
import { useLocale, useTranslate } from '../../data/locale'
import { call } from '../../data/operations'
import { useRequest } from '../../data/use-request'
import { Badge } from '../../ui/Badge'
import { ErrorBanner } from '../../ui/Banner'
import { Button } from '../../ui/Button'
import { Dialog } from '../../ui/Dialog'
import { NumberField } from '../../ui/NumberField'
import { RowGroup, Section, SettingRow } from '../../ui/Page'
import { showError } from '../../ui/toast'
import styles from './credits.module.css'
import { PRICE_FIELD, useDollars } from './money'
import type { ProviderList } from './Providers'

type Model = ProviderList['models'][number]

export function Prices({ models, prices_dated, mistake }: ProviderList) {
  const t = useTranslate()
  const dollars = useDollars()
  const [editing, setEditing] = useState<Model>()
  const date = new Date(prices_dated).toLocaleDateString(useLocale(), {
    month: 'long',
    year: 'numeric',
    timeZone: 'UTC',
  })
  if (mistake) return null

  const priceOf = ({ unit, dollars: price, dollars_with_sound: withSound }: Model) =>
    t(m.price, { unit, price: dollars(price) }) +
    (withSound === undefined ? '' : ` · ${t(m.withSound, { price: dollars(withSound) })}`)
  const showFile = (
    <Button variant="quiet" onPress={() => void call('show_provider_file', {}).catch(showError)}>
      {t(m.showFile)}
    </Button>
  )
  return (
    <Section title={t(m.prices)} description={t(m.pricesNote, { date })} actions={showFile}>
      <RowGroup>
        {models
          .filter(({ provider }) => provider !== 'system')
          .map((model) => (
            <SettingRow key={model.model} label={model.name} description={priceOf(model)}>
              {model.overridden && <Badge tone="accent">{t(m.yourPrice)}</Badge>}
              <Button aria-label={t(m.changeNamed, { name: model.name })} onPress={() => setEditing(model)}>
                {t(m.change)}
              </Button>
            </SettingRow>
          ))}
      </RowGroup>
      {editing && <PriceDialog {...editing} onClose={() => setEditing(undefined)} />}
    </Section>
  )
}

function PriceDialog({ model, name, unit, overridden, onClose, ...listed }: Model & { onClose: () => void }) {
  const t = useTranslate()
  const { error, send } = useRequest()
  const [dollars, setDollars] = useState(listed.dollars)
  const [withSound, setWithSound] = useState(listed.dollars_with_sound)
  const save = (price = {}) => send(() => call('set_model_price', { model, ...price }).then(onClose))
  const reset = overridden && (
    <Button variant="quiet" className={styles.aside} onPress={() => save()}>
      {t(m.useListed)}
    </Button>
  )
  return (
    <Dialog
      title={name}
      onClose={onClose}
      footer={reset}
      action={{ label: t(uiMessages.save), onAction: () => save({ dollars, dollars_with_sound: withSound }) }}
    >
      <NumberField
        {...PRICE_FIELD}
        label={t(m.priceIn, { unit })}
        autoFocus
        isRequired
        value={dollars}
        onChange={setDollars}
      />
      {withSound !== undefined && (
        <NumberField
          {...PRICE_FIELD}
          label={t(m.priceWithSound)}
          isRequired
          value={withSound}
          onChange={setWithSound}
        />
      )}
      <ErrorBanner error={error} />
    </Dialog>
  )
}

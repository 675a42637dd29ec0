import { MAX_BALANCE } from '@core/generation/kinds'
import { creditMessages as m } from '@core/i18n/messages/credits'
import { generationKindNames } from '@core/i18n/messages/generation-names'
import { uiMessages } from '@core/i18n/messages/ui'
import type { OutputOf } from '@core/protocol/operations'
import { useState } from 'react'
import { useLocale, useTranslate } from '../../data/locale'
import { call } from '../../data/operations'
import { useRequest } from '../../data/use-request'
import { Banner, ErrorBanner } from '../../ui/Banner'
import { Button } from '../../ui/Button'
import { Dialog } from '../../ui/Dialog'
import { NumberField } from '../../ui/NumberField'
import { showError } from '../../ui/toast'
import styles from './credits.module.css'
import { useDollars } from './money'

export function Balance({ balance }: { balance: number }) {
  const t = useTranslate()
  const locale = useLocale()
  const dollars = useDollars()
  const [isSetting, setSetting] = useState(false)
  return (
    <section aria-label={t(m.balance)} className={styles.balance}>
      <div>
        <output>
          <strong>{balance.toLocaleString(locale)}</strong> {t(m.unit, { count: balance })}
        </output>
        <p>{balance > 0 ? t(m.worth, { dollars: dollars(balance / 100) }) : t(m.noAllowance)}</p>
      </div>
      <Button variant="primary" onPress={() => setSetting(true)}>
        {t(m.setAllowance)}
      </Button>
      <p className={styles.note}>{t(m.refundNote)}</p>
      {isSetting && <AllowanceDialog balance={balance} onClose={() => setSetting(false)} />}
    </section>
  )
}

function AllowanceDialog({ balance, onClose }: { balance: number; onClose: () => void }) {
  const t = useTranslate()
  const dollars = useDollars()
  const { error, send } = useRequest()
  const [credits, setCredits] = useState(balance)
  // The field gives its value only when it is left, and the dollars should follow each key.
  const [typed, setTyped] = useState<number>()
  const save = () => send(() => call('set_allowance', { balance: credits }).then(onClose))
  return (
    <Dialog
      title={t(m.allowance)}
      size="small"
      onClose={onClose}
      action={{ label: t(uiMessages.save), onAction: save }}
    >
      <NumberField
        label={t(m.newBalance)}
        description={t(m.worth, { dollars: dollars(((typed ?? credits) || 0) / 100) })}
        autoFocus
        onFocus={({ target }) => (target as HTMLInputElement).select()}
        isRequired
        minValue={0}
        maxValue={MAX_BALANCE}
        step={1}
        value={credits}
        onInput={({ currentTarget }) => setTyped(Number(currentTarget.value.replaceAll(/\D/g, '')))}
        onChange={(value) => {
          setCredits(value)
          setTyped(undefined)
        }}
      />
      <p className={styles.note}>{t(m.allowanceNote)}</p>
      <ErrorBanner error={error} />
    </Dialog>
  )
}

export function Unsettled({
  generation_id,
  kind,
  subject,
  credits,
  created_at,
}: OutputOf<'get_credit_history'>['to_settle'][number]) {
  const t = useTranslate()
  const dollars = useDollars()
  const time = new Date(created_at).toLocaleString(useLocale(), { dateStyle: 'medium', timeStyle: 'short' })
  const settle = (billed: boolean) => void call('settle_generation', { generation_id, billed }).catch(showError)
  return (
    <Banner tone="warning" title={t(m.unsettled, { item: `${t(generationKindNames[kind])} · ${subject}` })}>
      {t(m.unsettledNote, { dollars: dollars(credits / 100), time })}
      <div className={styles.choices}>
        <Button onPress={() => settle(true)}>{t(m.billed)}</Button>
        <Button onPress={() => settle(false)}>{t(m.notBilled)}</Button>
      </div>
    </Banner>
  )
}

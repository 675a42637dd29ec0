import { MAX_BALANCE } from '@core/generation/kinds'
import { SPENDING_RULES, type Grant, type SpendingRule } from '@core/access/grant'
import { TRUSTED_CREDITS } from '@core/access/spending'
import { commandMessages } from '@core/i18n/messages/commands'
import { creditMessages as m } from '@core/i18n/messages/credits'
import type { OutputOf } from '@core/protocol/operations'
import { useState } from 'react'
import { runCommand } from '../../data/commands'
import { useTranslate } from '../../data/locale'
import { call } from '../../data/operations'
import { Button } from '../../ui/Button'
import { Segmented } from '../../ui/Choice'
import { NumberField } from '../../ui/NumberField'
import { RowGroup, Section, SettingRow } from '../../ui/Page'
import { showError } from '../../ui/toast'
import { Switch } from '../../ui/Toggle'
import styles from './credits.module.css'

type App = OutputOf<'list_apps'>['apps'][number]

const FIRST_CAP = 100

export function AppRules({ apps, spent }: { apps: App[]; spent: Record<string, number> }) {
  const t = useTranslate()
  return (
    <Section title={t(m.apps)} description={apps.length > 0 ? t(m.appsNote, { credits: TRUSTED_CREDITS }) : undefined}>
      <RowGroup>
        {apps.map((app) => (
          <AppRule key={app.app_id} {...app} spent={spent[app.app_id] ?? 0} />
        ))}
        {apps.length === 0 && (
          <SettingRow label={t(m.noApps)}>
            <Button onPress={() => runCommand('ai.connections')}>{t(commandMessages.connectedApps)}</Button>
          </SettingRow>
        )}
      </RowGroup>
    </Section>
  )
}

function AppRule({ app_id, name, grant, spent }: App & { spent: number }) {
  const t = useTranslate()
  // Shown at once, so that a second quick change builds on the first.
  const [changed, setChanged] = useState<Partial<Grant>>({})
  const { scopes, spendingRule, dailyCap, alwaysAskInApp } = { ...grant, ...changed }
  const maySpend = scopes.includes('ai:use')
  const rule = maySpend ? spendingRule : 'never'

  const change = (changes: Partial<Grant>) => {
    setChanged({ ...changed, ...changes })
    call('update_app', { app_id, grant: changes }).catch((error: unknown) => {
      setChanged({})
      showError(error)
    })
  }
  // To the writer, an app without the permission is one that never spends, and another rule gives it the permission.
  const setRule = (next: SpendingRule) =>
    change({
      spendingRule: next,
      ...(next === 'daily_cap' && { dailyCap: dailyCap ?? FIRST_CAP }),
      ...(next !== 'never' && !maySpend && { scopes: [...scopes, 'ai:use'] }),
    })

  return (
    <div>
      <fieldset aria-label={name} className={styles.app}>
        <SettingRow label={name} description={t(m.spentLately, { count: spent })}>
          <Segmented
            label={t(m.rule)}
            hideLabel
            options={SPENDING_RULES.map((id) => ({ id, label: t(m[id]) }))}
            value={rule}
            onChange={setRule}
          />
        </SettingRow>
        {rule !== 'never' && (
          <div className={styles.limits}>
            {rule === 'daily_cap' && (
              <NumberField
                label={t(m.cap)}
                description={alwaysAskInApp ? undefined : t(m.capNote)}
                minValue={0}
                maxValue={MAX_BALANCE}
                step={1}
                value={dailyCap ?? 0}
                onChange={(credits) => change({ dailyCap: credits || 0 })}
              />
            )}
            <Switch
              label={t(m.alwaysAsk)}
              isSelected={alwaysAskInApp}
              onChange={(on) => change({ alwaysAskInApp: on })}
            />
          </div>
        )}
      </fieldset>
    </div>
  )
}

import { commandsIn, MENUS } from '@core/commands/menus'
import { menuNames } from '@core/i18n/messages/menu-names'
import { settingsMessages as m } from '@core/i18n/messages/settings'
import { useTranslate } from '../../data/locale'
import { Keys } from '../../ui/Keys'
import { RowGroup, Section } from '../../ui/Page'
import styles from './settings.module.css'

const SHORTCUTS = MENUS.map((menu) => ({ menu, commands: commandsIn(menu).filter(({ keys }) => keys) })).filter(
  ({ commands }) => commands.length > 0,
)

export function Shortcuts() {
  const t = useTranslate()
  return (
    <Section title={t(m.shortcuts)}>
      <RowGroup>
        {SHORTCUTS.map(({ menu, commands }) => (
          <div key={menu} className={styles.menu}>
            <h3>{t(menuNames[menu])}</h3>
            <dl>
              {commands.map(({ id, label, keys }) => (
                <div key={id}>
                  <dt>{t(label)}</dt>
                  <dd>
                    <Keys keys={keys!} />
                  </dd>
                </div>
              ))}
            </dl>
          </div>
        ))}
      </RowGroup>
    </Section>
  )
}

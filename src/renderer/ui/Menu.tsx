import { uiMessages as m } from '@core/i18n/messages/ui'
import { Check, Ellipsis, type LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import { Menu as AriaMenu, MenuItem as AriaMenuItem, MenuTrigger, Separator } from 'react-aria-components/Menu'
import { Popover, type PopoverProps } from 'react-aria-components/Popover'
import { useTranslate } from '../data/locale'
import { IconButton } from './Button'
import { classNames } from './class-names'
import styles from './floating.module.css'
import { Keys } from './Keys'

interface MenuProps {
  /** The button that opens it, and gives it its name. */
  trigger: ReactNode
  placement?: PopoverProps['placement']
  children: ReactNode
}

export function Menu({ trigger, placement = 'bottom start', children }: MenuProps) {
  return (
    <MenuTrigger>
      {trigger}
      <Popover placement={placement} offset={4} className={styles.surface}>
        <AriaMenu className={styles.list}>{children}</AriaMenu>
      </Popover>
    </MenuTrigger>
  )
}

/** The "…" menu of a row or a card called `name`. */
export function MoreMenu({ name, children }: { name: string; children: ReactNode }) {
  const t = useTranslate()
  return (
    <Menu placement="bottom end" trigger={<IconButton icon={Ellipsis} label={t(m.actionsFor, { name })} />}>
      {children}
    </Menu>
  )
}

interface MenuItemProps {
  label: string
  onAction: () => void
  icon?: LucideIcon
  keys?: string
  checked?: boolean
  danger?: boolean
  isDisabled?: boolean
}

export function MenuItem({ label, icon: Icon, keys, checked, danger, ...props }: MenuItemProps) {
  return (
    <AriaMenuItem {...props} textValue={label} className={classNames(styles.item, danger && styles.danger)}>
      {Icon && <Icon />}
      <span className={styles.label} aria-current={checked}>
        {label}
      </span>
      {keys && <Keys keys={keys} />}
      {checked && <Check />}
    </AriaMenuItem>
  )
}

export function MenuSeparator() {
  return <Separator className={styles.separator} />
}

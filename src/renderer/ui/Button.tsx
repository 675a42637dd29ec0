import { COMMANDS, type CommandId } from '@core/commands/table'
import type { LucideIcon } from 'lucide-react'
import type { ReactNode, Ref } from 'react'
import { Button as AriaButton, type ButtonProps as AriaButtonProps } from 'react-aria-components/Button'
import { runCommand } from '../data/commands'
import { useTranslate } from '../data/locale'
import styles from './Button.module.css'
import { classNames } from './class-names'
import { Tooltip } from './Tooltip'

interface BaseProps extends Omit<AriaButtonProps, 'children' | 'className'> {
  className?: string
  ref?: Ref<HTMLButtonElement>
}

interface ButtonProps extends BaseProps {
  /** At most one `primary` on a screen. */
  variant?: 'primary' | 'secondary' | 'quiet' | 'danger'
  icon?: LucideIcon
  children: ReactNode
}

export function Button({ variant = 'secondary', icon: Icon, className, children, ...props }: ButtonProps) {
  return (
    <AriaButton {...props} className={classNames(styles.button, styles[variant], className)}>
      {Icon && <Icon />}
      {children}
    </AriaButton>
  )
}

interface IconButtonProps extends BaseProps {
  icon: LucideIcon
  /** Its accessible name and its tooltip. */
  label: string
  keys?: string
}

/** With `aria-pressed` it shows as a toggle. */
export function IconButton({ icon: Icon, label, keys, className, ...props }: IconButtonProps) {
  return (
    <Tooltip label={label} keys={keys}>
      <AriaButton {...props} aria-label={label} className={classNames(styles.button, styles.icon, className)}>
        <Icon />
      </AriaButton>
    </Tooltip>
  )
}

/** An icon button that takes its name, its keys and what it does from a command. */
export function CommandButton({ command, ...props }: Omit<IconButtonProps, 'label'> & { command: CommandId }) {
  const t = useTranslate()
  const { label, keys } = COMMANDS[command]
  return <IconButton label={t(label)} keys={keys} onPress={() => runCommand(command)} {...props} />
}

import type { ReactNode } from 'react'
import { Dialog, DialogTrigger } from 'react-aria-components/Dialog'
import { Popover as AriaPopover, type PopoverProps as AriaPopoverProps } from 'react-aria-components/Popover'
import styles from './floating.module.css'

interface PopoverProps {
  label: string
  /** The button that opens it. */
  trigger: ReactNode
  placement?: AriaPopoverProps['placement']
  isOpen?: boolean
  onOpenChange?: (isOpen: boolean) => void
  children: ReactNode | ((options: { close: () => void }) => ReactNode)
}

export function Popover({ label, trigger, placement = 'bottom start', children, ...props }: PopoverProps) {
  return (
    <DialogTrigger {...props}>
      {trigger}
      <AriaPopover placement={placement} offset={6} className={styles.surface}>
        <Dialog aria-label={label} className={styles.panel}>
          {children}
        </Dialog>
      </AriaPopover>
    </DialogTrigger>
  )
}

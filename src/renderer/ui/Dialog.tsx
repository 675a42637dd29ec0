import { uiMessages as m } from '@core/i18n/messages/ui'
import { X } from 'lucide-react'
import { type ReactNode, useEffect, useRef, useState } from 'react'
import { Dialog as AriaDialog, Heading } from 'react-aria-components/Dialog'
import { Modal as AriaModal, ModalOverlay } from 'react-aria-components/Modal'
import { useTranslate } from '../data/locale'
import { Button, IconButton } from './Button'
import styles from './Dialog.module.css'

const WIDTHS = { small: 400, medium: 520, large: 760 }
/** Enter in one of these presses the main button. */
const FIRST_CHOICE = ':is(input:not([type=radio], [tabindex="-1"]), input:checked, [type=submit]):enabled'

interface ModalProps {
  onClose: () => void
  size?: keyof typeof WIDTHS
  /** Its name, where it has no heading. */
  label?: string
  /** False where a click beside it, which may only be meant to bring the window forward, must not close it. */
  isDismissable?: boolean
  children: ReactNode
}

/** A bare floating sheet that holds the focus. It is open while it is rendered. */
export function Modal({ onClose, size = 'medium', label, isDismissable = true, children }: ModalProps) {
  return (
    <ModalOverlay isOpen isDismissable={isDismissable} onOpenChange={onClose} className={styles.overlay} data-modal>
      <AriaModal className={styles.modal} style={{ width: WIDTHS[size] }}>
        <AriaDialog aria-label={label} className={styles.dialog}>
          {children}
        </AriaDialog>
      </AriaModal>
    </ModalOverlay>
  )
}

interface DialogProps extends Omit<ModalProps, 'label'> {
  title: string
  /** The main button, beside Cancel. Enter in a field presses it. It does not close the dialog. */
  action?: { label: string; onAction: () => void; danger?: boolean; isDisabled?: boolean }
  /** Other buttons. */
  footer?: ReactNode
}

export function Dialog({ title, action, footer, children, ...props }: DialogProps) {
  const t = useTranslate()
  const form = useRef<HTMLFormElement>(null)
  // A dialog that cannot be clicked away may have come unasked, in the middle of a sentence.
  const [isReadyForEnter] = useState(action !== undefined && !action.danger && props.isDismissable !== false)
  useEffect(() => {
    if (isReadyForEnter && !form.current?.contains(document.activeElement))
      form.current?.querySelector<HTMLElement>(FIRST_CHOICE)?.focus()
  }, [isReadyForEnter])
  return (
    <Modal {...props}>
      <form
        ref={form}
        className={styles.dialog}
        onSubmit={(event) => {
          event.preventDefault()
          event.stopPropagation()
          action?.onAction()
        }}
      >
        <div className={styles.header}>
          <Heading slot="title">{title}</Heading>
          {!action && <IconButton icon={X} label={t(m.close)} onPress={props.onClose} />}
        </div>
        <div className={styles.body}>{children}</div>
        {(action || footer) && (
          <div className={styles.footer}>
            {footer}
            {action && <Button onPress={props.onClose}>{t(m.cancel)}</Button>}
            {action && (
              <Button type="submit" variant={action.danger ? 'danger' : 'primary'} isDisabled={action.isDisabled}>
                {action.label}
              </Button>
            )}
          </div>
        )}
      </form>
    </Modal>
  )
}

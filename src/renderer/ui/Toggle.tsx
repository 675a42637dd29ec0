import { Check, Minus } from 'lucide-react'
import type { ReactNode } from 'react'
import { CheckboxButton, CheckboxField } from 'react-aria-components/Checkbox'
import { SwitchButton, SwitchField } from 'react-aria-components/Switch'
import { Text } from 'react-aria-components/Text'
import styles from './choice.module.css'

interface ToggleProps {
  label: ReactNode
  /** Keeps a text label for screen readers only, as inside a `SettingRow`. */
  hideLabel?: boolean
  description?: string
  isSelected: boolean
  onChange: (isSelected: boolean) => void
  isDisabled?: boolean
}

export function Checkbox({ label, hideLabel, description, ...props }: ToggleProps & { isIndeterminate?: boolean }) {
  return (
    <CheckboxField {...props} className={styles.field}>
      <CheckboxButton className={styles.toggle}>
        <span className={styles.box}>{props.isIndeterminate ? <Minus /> : props.isSelected && <Check />}</span>
        <span className={hideLabel ? 'visually-hidden' : undefined}>{label}</span>
      </CheckboxButton>
      <ToggleNote text={description} />
    </CheckboxField>
  )
}

/** For a setting that takes effect at once. */
export function Switch({ label, hideLabel, description, ...props }: ToggleProps) {
  return (
    <SwitchField {...props} className={styles.field}>
      <SwitchButton className={styles.toggle}>
        <span className={styles.track} />
        <span className={hideLabel ? 'visually-hidden' : undefined}>{label}</span>
      </SwitchButton>
      <ToggleNote text={description} />
    </SwitchField>
  )
}

export function ToggleNote({ text }: { text?: string }) {
  if (!text) return null
  return (
    <Text slot="description" className={styles.note}>
      {text}
    </Text>
  )
}

import type { ReactNode } from 'react'
import { FieldError } from 'react-aria-components/FieldError'
import { Label } from 'react-aria-components/Label'
import { Text } from 'react-aria-components/Text'
import { classNames } from './class-names'
import styles from './field.module.css'

export interface FieldProps {
  label: string
  /** Keeps the label for screen readers only, as inside a `SettingRow`. */
  hideLabel?: boolean
  description?: string
  error?: string
  className?: string
}

/** What a React Aria field takes from `FieldProps`: its class, and `control` between the label and the notes. */
export function fieldProps<Props extends FieldProps>(props: Props, control: ReactNode) {
  const { label, hideLabel, description, error, className, ...rest } = props
  return {
    ...rest,
    'aria-label': hideLabel ? label : undefined,
    isInvalid: error ? true : undefined,
    className: classNames(styles.field, className),
    children: (
      <>
        {!hideLabel && <Label className={styles.label}>{label}</Label>}
        {control}
        {description && (
          <Text slot="description" className={styles.note}>
            {description}
          </Text>
        )}
        <FieldError className={styles.error}>{error}</FieldError>
      </>
    ),
  }
}

import { NumberField as AriaNumberField, Input, type NumberFieldProps } from 'react-aria-components/NumberField'
import { type FieldProps, fieldProps } from './Field'
import styles from './field.module.css'

type Props = FieldProps & Omit<NumberFieldProps, 'className' | 'children'> & { placeholder?: string }

/** Empty is `NaN`. `onChange` comes on Enter, on an arrow key and on leaving the field. */
export function NumberField({ placeholder, ...props }: Props) {
  return <AriaNumberField {...fieldProps(props, <Input placeholder={placeholder} className={styles.number} />)} />
}

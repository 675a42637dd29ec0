import type { CSSProperties, Ref } from 'react'
import { TextArea as AriaTextArea } from 'react-aria-components/TextArea'
import { TextField as AriaTextField, Input, type TextFieldProps } from 'react-aria-components/TextField'
import { type FieldProps, fieldProps } from './Field'
import styles from './field.module.css'

type Props<Element> = FieldProps &
  Omit<TextFieldProps, 'className' | 'children'> & { placeholder?: string; ref?: Ref<Element> }

export function TextField({ placeholder, ref, ...props }: Props<HTMLInputElement>) {
  return (
    <AriaTextField {...fieldProps(props, <Input ref={ref} placeholder={placeholder} className={styles.input} />)} />
  )
}

/** It grows with its text, from `rows` lines. */
export function TextArea({ placeholder, ref, rows = 3, ...props }: Props<HTMLTextAreaElement> & { rows?: number }) {
  const style = { '--rows': rows } as CSSProperties
  const area = <AriaTextArea ref={ref} placeholder={placeholder} className={styles.area} style={style} />
  return <AriaTextField {...fieldProps(props, area)} />
}

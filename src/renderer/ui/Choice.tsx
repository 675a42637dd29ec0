import type { LucideIcon } from 'lucide-react'
import { RadioGroup as AriaRadioGroup, RadioButton, RadioField } from 'react-aria-components/RadioGroup'
import styles from './choice.module.css'
import { type FieldProps, fieldProps } from './Field'
import { ToggleNote } from './Toggle'

export interface Option<Id extends string = string> {
  id: Id
  label: string
  description?: string
  icon?: LucideIcon
  isDisabled?: boolean
}

export interface ChoiceProps<Id extends string> extends FieldProps {
  options: readonly Option<Id>[]
  value: Id | null
  onChange: (id: Id) => void
  isDisabled?: boolean
}

export function RadioGroup<Id extends string>({ options, onChange, ...props }: ChoiceProps<Id>) {
  const radios = options.map(({ id, label, description, isDisabled }) => (
    <RadioField key={id} value={id} isDisabled={isDisabled} className={styles.field}>
      <RadioButton className={styles.toggle}>
        <span className={styles.radio} />
        {label}
      </RadioButton>
      <ToggleNote text={description} />
    </RadioField>
  ))
  return <AriaRadioGroup {...fieldProps(props, radios)} onChange={(id) => onChange(id as Id)} />
}

/** Two to four short choices side by side. As `cards` they are large, with their icons and descriptions. */
export function Segmented<Id extends string>({
  options,
  onChange,
  cards,
  ...props
}: ChoiceProps<Id> & { cards?: true }) {
  const segments = (
    <div className={cards ? styles.cards : styles.segments}>
      {options.map(({ id, label, description, icon: Icon, isDisabled }) => (
        <RadioField key={id} value={id} isDisabled={isDisabled}>
          <RadioButton className={cards ? styles.card : styles.segment}>
            {Icon && <Icon />}
            {label}
            {cards && description && <small>{description}</small>}
          </RadioButton>
        </RadioField>
      ))}
    </div>
  )
  return (
    <AriaRadioGroup {...fieldProps(props, segments)} orientation="horizontal" onChange={(id) => onChange(id as Id)} />
  )
}

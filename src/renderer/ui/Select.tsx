import { Check, ChevronDown } from 'lucide-react'
import { Select as AriaSelect, Button, ListBox, ListBoxItem, Popover, SelectValue } from 'react-aria-components/Select'
import type { ChoiceProps } from './Choice'
import { fieldProps } from './Field'
import styles from './field.module.css'
import floating from './floating.module.css'

export function Select<Id extends string>({ options, onChange, ...props }: ChoiceProps<Id> & { placeholder?: string }) {
  const control = (
    <>
      <Button className={styles.select}>
        <SelectValue>{({ selectedText, defaultChildren }) => selectedText || defaultChildren}</SelectValue>
        <ChevronDown />
      </Button>
      <Popover offset={4} className={floating.surface}>
        <ListBox className={floating.list}>
          {options.map(({ id, label, isDisabled }) => (
            <ListBoxItem key={id} id={id} textValue={label} isDisabled={isDisabled} className={floating.item}>
              <span className={floating.label}>{label}</span>
              {id === props.value && <Check />}
            </ListBoxItem>
          ))}
        </ListBox>
      </Popover>
    </>
  )
  return <AriaSelect {...fieldProps(props, control)} onChange={(id) => onChange(id as Id)} />
}

import { Search, X } from 'lucide-react'
import type { Ref } from 'react'
import { SearchField as AriaSearchField, Button, Input, type SearchFieldProps } from 'react-aria-components/SearchField'
import { classNames } from './class-names'
import styles from './field.module.css'

interface Props extends Omit<SearchFieldProps, 'className' | 'children'> {
  /** Its accessible name and its placeholder. */
  label: string
  className?: string
  ref?: Ref<HTMLInputElement>
}

export function SearchField({ label, className, ref, ...props }: Props) {
  return (
    <AriaSearchField {...props} aria-label={label} className={classNames(styles.search, className)}>
      <Search />
      <Input ref={ref} placeholder={label} className={styles.input} />
      <Button>
        <X />
      </Button>
    </AriaSearchField>
  )
}

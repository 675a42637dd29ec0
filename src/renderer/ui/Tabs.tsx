import type { LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import { Tabs as AriaTabs, Tab, TabList, TabPanel } from 'react-aria-components/Tabs'
import styles from './Tabs.module.css'
import { Tooltip } from './Tooltip'

interface TabsProps<Id extends string> {
  label: string
  tabs: readonly { id: Id; label: string; icon: LucideIcon; keys?: string; badge?: ReactNode }[]
  value: Id
  onChange: (id: Id) => void
  /** The content of the chosen tab. It scrolls. */
  children: ReactNode
}

/** A row of icons beside the chosen tab's name, which fits one line in every language. */
export function Tabs<Id extends string>({ label, tabs, value, onChange, children }: TabsProps<Id>) {
  return (
    <AriaTabs selectedKey={value} onSelectionChange={(id) => onChange(id as Id)} className={styles.tabs}>
      <div className={styles.head}>
        <span aria-hidden className={styles.name}>
          {tabs.find(({ id }) => id === value)?.label}
        </span>
        <TabList aria-label={label} className={styles.list}>
          {tabs.map((tab) => (
            <Tooltip key={tab.id} label={tab.label} keys={tab.keys}>
              <Tab id={tab.id} className={styles.tab}>
                <tab.icon />
                <span className="visually-hidden">{tab.label}</span>
                {tab.badge}
              </Tab>
            </Tooltip>
          ))}
        </TabList>
      </div>
      <TabPanel key={value} id={value} className={styles.panel}>
        {children}
      </TabPanel>
    </AriaTabs>
  )
}

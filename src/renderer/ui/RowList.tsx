import { GripVertical } from 'lucide-react'
import {
  createContext,
  memo,
  use,
  useEffect,
  useRef,
  type ComponentProps,
  type KeyboardEvent,
  type ReactNode,
  type RefObject,
} from 'react'
import { Button } from 'react-aria-components/Button'
import { GridList, GridListItem } from 'react-aria-components/GridList'
import { DropIndicator, useDragAndDrop } from 'react-aria-components/useDragAndDrop'
import { ListLayout, Virtualizer } from 'react-aria-components/Virtualizer'
import styles from './RowList.module.css'

/** Of a list longer than this, only the rows in sight are drawn. */
const LONG_LIST = 40
const ROW_HEIGHT = 28

/** Gives `currentId` from outside a memoised list, so that a change of it does not build every row again. */
export const CurrentRowId = createContext<string | undefined>(undefined)

interface RowListProps<Item> {
  label: string
  items: readonly Item[]
  /** A row's name, for screen readers and for finding it by typing. */
  textOf: (item: Item) => string
  currentId?: string
  onOpen: (item: Item) => void
  /** Lets rows be dragged, or moved with Alt+↑ and Alt+↓. `position` counts among the other rows. */
  onMove?: (item: Item, position: number) => void
  /** Shown at the row's end on hover and focus, such as a `MoreMenu`. */
  actions?: (item: Item) => ReactNode
  children: (item: Item) => ReactNode
}

/** The rows of a navigator. */
export function RowList<Item extends { id: string }>(props: RowListProps<Item>) {
  const { label, items, textOf, currentId, onOpen, onMove, actions, children } = props
  const { dragAndDropHooks } = useDragAndDrop({
    getItems: (keys) => [...keys].map((key) => ({ 'application/x-scenaloom-row': String(key) })),
    getAllowedDropOperations: () => ['move'],
    renderDropIndicator: (target) => <DropIndicator target={target} className={styles.indicator} />,
    onReorder({ keys, target }) {
      const moved = items.find((item) => keys.has(item.id))
      const at = items.filter((item) => item !== moved).findIndex((item) => item.id === target.key)
      if (moved && at >= 0) onMove?.(moved, at + (target.dropPosition === 'after' ? 1 : 0))
    },
  })

  const moveByKey = (event: KeyboardEvent) => {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key]
    const from = items.findIndex((item) => item.id === (event.target as HTMLElement).dataset.key)
    if (!onMove || !event.altKey || !step || from < 0) return
    event.preventDefault()
    event.stopPropagation()
    if (items[from + step]) onMove(items[from]!, from + step)
  }

  const itemOf = (id: unknown) => items.find((item) => item.id === id)
  const contentOf = (id: string) => {
    // The list learns a render later that an item has gone.
    const item = itemOf(id)
    return (
      <>
        {item && children(item)}
        {item && actions && <span className={styles.actions}>{actions(item)}</span>}
        {onMove && (
          <Button slot="drag" className={styles.grip}>
            <GripVertical />
          </Button>
        )}
      </>
    )
  }

  const grid = useRef<HTMLDivElement>(null)
  const isLong = items.length > LONG_LIST
  const rows = (
    <GridList
      // It calls other hooks when rows can move, so a change of role needs a new one.
      key={onMove ? 'movable' : 'fixed'}
      ref={grid}
      className={isLong ? styles.long : undefined}
      aria-label={label}
      keyboardNavigationBehavior="tab"
      dragAndDropHooks={onMove && dragAndDropHooks}
      onAction={(id) => onOpen(itemOf(id)!)}
    >
      {items.map((item) => (
        <Entry key={item.id} id={item.id} text={textOf(item)} />
      ))}
    </GridList>
  )
  const list = isLong ? (
    <Virtualizer layout={ListLayout} layoutOptions={{ rowSize: ROW_HEIGHT }}>
      {rows}
    </Virtualizer>
  ) : (
    rows
  )
  return (
    <div className={styles.list} onKeyDownCapture={moveByKey}>
      <ContentOf value={contentOf}>
        <Current id={currentId}>
          {list}
          <KeepInSight grid={grid} items={items} />
        </Current>
      </ContentOf>
    </div>
  )
}

const ContentOf = createContext<(id: string) => ReactNode>(() => null)

/** React Aria builds an item for every row, in sight or not. This one stays as it is while its name does. */
const Entry = memo(function Entry({ id, text }: { id: string; text: string }) {
  return (
    <GridListItem id={id} textValue={text} className={styles.row} render={(row) => <Row row={row} id={id} />}>
      <Content id={id} />
    </GridListItem>
  )
})

function Current({ id, children }: { id?: string; children: ReactNode }) {
  return <CurrentRowId value={use(CurrentRowId) ?? id}>{children}</CurrentRowId>
}

function Content({ id }: { id: string }) {
  return use(ContentOf)(id)
}

function Row({ row, id }: { row: ComponentProps<'div'>; id: string }) {
  return <div {...row} aria-current={id === use(CurrentRowId) || undefined} />
}

function KeepInSight({ grid, items }: { grid: RefObject<HTMLElement | null>; items: readonly { id: string }[] }) {
  const id = use(CurrentRowId)
  const position = items.findIndex((item) => item.id === id)
  useEffect(() => {
    const row = grid.current?.querySelector('[aria-current]')
    if (row) row.scrollIntoView({ block: 'nearest' })
    else if (position >= 0) grid.current?.scrollTo({ top: position * ROW_HEIGHT - grid.current.clientHeight / 2 })
  }, [grid, position])
  return null
}

/** The usual content of a row: a number or a dot, a name that is cut to fit, and a faint figure. */
export function RowText({ lead, detail, children }: { lead?: ReactNode; detail?: ReactNode; children: ReactNode }) {
  return (
    <>
      {lead !== undefined && <span className={styles.lead}>{lead}</span>}
      <span className={styles.text}>{children}</span>
      {detail !== undefined && <span className={styles.detail}>{detail}</span>}
    </>
  )
}

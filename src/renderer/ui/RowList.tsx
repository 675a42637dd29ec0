import { GripVertical } from 'lucide-react'
import {
  createContext,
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
    >
      {items.map((item) => (
        <GridListItem
          key={item.id}
          id={item.id}
          textValue={textOf(item)}
          onAction={() => onOpen(item)}
          className={styles.row}
          render={(row) => <Row row={row} id={item.id} currentId={currentId} />}
        >
          {children(item)}
          {actions && <span className={styles.actions}>{actions(item)}</span>}
          {onMove && (
            <Button slot="drag" className={styles.grip}>
              <GripVertical />
            </Button>
          )}
        </GridListItem>
      ))}
    </GridList>
  )
  return (
    <div className={styles.list} onKeyDownCapture={moveByKey}>
      {isLong ? (
        <Virtualizer layout={ListLayout} layoutOptions={{ rowSize: ROW_HEIGHT }}>
          {rows}
        </Virtualizer>
      ) : (
        rows
      )}
      <KeepInSight grid={grid} items={items} currentId={currentId} />
    </div>
  )
}

function Row({ row, id, currentId }: { row: ComponentProps<'div'>; id: string; currentId?: string }) {
  return <div {...row} aria-current={id === (use(CurrentRowId) ?? currentId) || undefined} />
}

function KeepInSight({
  grid,
  items,
  currentId,
}: {
  grid: RefObject<HTMLElement | null>
  items: readonly { id: string }[]
  currentId?: string
}) {
  const id = use(CurrentRowId) ?? currentId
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

import type { EntityProps } from '../data/bible'
import type { CardProps } from '../data/board'
import type { WorkspaceProps } from '../data/navigation'
import { Slots } from './Slot'
import { entriesFor } from './slots'
import { CARD_ITEMS, ENTITY_SECTIONS } from './story-slots'

// A feature cannot reach the tables, so these views are handed what other features add to them.

function EntitySections(props: EntityProps) {
  return <Slots entries={entriesFor(ENTITY_SECTIONS, props.projectType)} props={props} />
}

function CardItems(props: CardProps) {
  return <Slots entries={entriesFor(CARD_ITEMS, props.projectType)} props={props} quiet />
}

export async function loadBible() {
  const { BibleView } = await import('../features/bible/BibleView')
  return (props: WorkspaceProps) => <BibleView {...props} Sections={EntitySections} />
}

export async function loadBoard() {
  const { Board } = await import('../features/structure/Board')
  return (props: WorkspaceProps) => <Board {...props} Items={CardItems} />
}

export async function loadOutline() {
  const { Outline } = await import('../features/structure/Outline')
  return (props: WorkspaceProps) => <Outline {...props} Items={CardItems} />
}

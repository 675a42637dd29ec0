import { bibleMessages as m } from '@core/i18n/messages/bible'
import { foldText } from '@core/document/fold-text'
import type { Bible } from '@core/project/bible/entities'
import type { Entity, EntityKind } from '@core/project/bible/entity'
import { MapPin, Package, User } from 'lucide-react'
import type { DocumentLink } from '../../data/document-link'
import type { WorkspaceProps } from '../../data/navigation'
import { rememberedStore, Store } from '../../data/store'

export interface BibleProps extends WorkspaceProps {
  /** To the project's own document. */
  link: DocumentLink
  bible: Bible
  readOnly: boolean
}

export interface EntryProps extends BibleProps {
  entity: Entity
}

export const KINDS = {
  character: { icon: User, plural: m.characters, add: m.newCharacter, empty: m.noCharacters },
  location: { icon: MapPin, plural: m.locations, add: m.newLocation, empty: m.noLocations },
  prop: { icon: Package, plural: m.props, add: m.newProp, empty: m.noProps },
}

export const tabStore = rememberedStore<EntityKind | 'relations'>('bible-tab', 'character')
/** The kind of entry that the writer is naming. */
export const addingStore = new Store<EntityKind | undefined>(undefined)

/** Those in the most scenes first. */
export function entriesOfKind({ entities }: Bible, kind: EntityKind, query = ''): Entity[] {
  const words = foldText(query.trim())
  return entities
    .filter((entity) => entity.kind === kind && foldText([entity.name, ...entity.aliases].join('\n')).includes(words))
    .sort((a, b) => b.scenes.length - a.scenes.length)
}

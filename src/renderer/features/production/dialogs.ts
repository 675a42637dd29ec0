import type { DocumentLink } from '../../data/document-link'
import { Store } from '../../data/store'

export type OpenDialog =
  | { name: 'issue' | 'colors' | 'markChanges' }
  | { name: 'number'; headingId: string }
  | { name: 'export'; what: 'script' | 'revised' | 'sides'; setId?: string }

export const productionDialog = new Store<OpenDialog | undefined>(undefined)

export interface DialogProps {
  link: DocumentLink
  onClose: () => void
}

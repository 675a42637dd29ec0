import type { DocumentLink } from '../../data/document-link'
import { ColorsDialog } from './ColorsDialog'
import { productionDialog, type OpenDialog } from './dialogs'
import { IssueDialog } from './IssueDialog'
import { MarkChangesDialog } from './MarkChanges'
import { NumberDialog } from './NumberDialog'
import { OutputDialog } from './OutputDialog'

const PLAIN = { issue: IssueDialog, colors: ColorsDialog, markChanges: MarkChangesDialog }

export function ProductionDialogs({ dialog, link }: { dialog: OpenDialog; link: DocumentLink }) {
  const props = { link, onClose: () => productionDialog.set(undefined) }
  if (dialog.name === 'number') return <NumberDialog {...props} headingId={dialog.headingId} />
  if (dialog.name === 'export') return <OutputDialog {...props} what={dialog.what} setId={dialog.setId} />
  const Plain = PLAIN[dialog.name]
  return <Plain {...props} />
}

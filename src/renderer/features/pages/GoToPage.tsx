import { pageMessages as m } from '@core/i18n/messages/pages'
import { pagesOf } from '@core/layout/document-pages'
import { pageLabelled } from '@core/layout/paginate'
import { useState } from 'react'
import { useTranslate } from '../../data/locale'
import type { Editor } from '../../editor/editor'
import { Dialog } from '../../ui/Dialog'
import { TextField } from '../../ui/TextField'
import { goToPage } from './block-places'

export function GoToPage({ editor, onClose }: { editor: Editor; onClose: () => void }) {
  const t = useTranslate()
  const [label, setLabel] = useState('')
  const [missed, setMissed] = useState(false)
  const { pages } = pagesOf(editor.doc)
  const range = { first: pages[0]!.label, last: pages.at(-1)!.label }
  const go = () => {
    const page = pageLabelled(pagesOf(editor.doc), label)
    if (page < 0) return setMissed(true)
    onClose()
    // The dialog holds the focus until it is gone.
    requestAnimationFrame(() => goToPage(editor, page))
  }
  return (
    <Dialog title={t(m.goToPageTitle)} size="small" onClose={onClose} action={{ label: t(m.go), onAction: go }}>
      <TextField
        autoFocus
        label={t(m.pageNumber)}
        placeholder={t(m.pageRange, range)}
        error={missed ? t(m.noSuchPage, range) : undefined}
        value={label}
        onChange={(value) => {
          setLabel(value)
          setMissed(false)
        }}
      />
    </Dialog>
  )
}

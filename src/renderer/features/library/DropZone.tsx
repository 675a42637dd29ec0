import { transferMessages as m } from '@core/i18n/messages/transfer-dialogs'
import { FileDown } from 'lucide-react'
import { useEffect, useState } from 'react'
import { createPortal } from 'react-dom'
import { useTranslate } from '../../data/locale'
import { EmptyState } from '../../ui/EmptyState'
import { importFiles } from './import-files'
import styles from './library.module.css'

const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes('Files') ?? false

/** Imports files dropped anywhere on the window, unless something there, such as a place for a picture, takes them. */
export function DropZone() {
  const t = useTranslate()
  const [hovering, setHovering] = useState(false)
  useEffect(() => {
    const listening = new AbortController()
    const on = (type: 'dragover' | 'dragleave' | 'drop', listener: (event: DragEvent) => void, capture = false) =>
      addEventListener(type, (event) => hasFiles(event) && listener(event), { signal: listening.signal, capture })
    on('dragover', (event) => {
      event.preventDefault()
      setHovering([...event.dataTransfer!.items].some(({ type }) => !/^(image|audio|video)\//.test(type)))
    })
    on('dragleave', (event) => event.relatedTarget === null && setHovering(false), true)
    on('drop', () => setHovering(false), true)
    on('drop', (event) => {
      if (event.defaultPrevented) return
      event.preventDefault()
      void importFiles([...event.dataTransfer!.files].map((file) => window.scenaloom.pathOf(file) || file))
    })
    return () => listening.abort()
  }, [])
  if (!hovering) return null
  return createPortal(
    <div className={styles.dropZone}>
      <EmptyState icon={FileDown} text={t(m.dropToImport)} />
    </div>,
    document.body,
  )
}

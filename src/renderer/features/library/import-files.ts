import { phrase } from '@core/i18n/message'
import { libraryMessages } from '@core/i18n/messages/library'
import { transferMessages as m } from '@core/i18n/messages/transfer-dialogs'
import { openPage, openPlace, routeStore } from '../../data/navigation'
import { call } from '../../data/operations'
import { errorPhrase } from '../../ui/error-phrase'
import { toast } from '../../ui/toast'
import { type ImportedFile, importReport } from './dialogs'

export function fileName(path: string): string {
  return path.split(/[/\\]/).at(-1)!
}

/** Makes a project of each file: a path, or a dropped file that is on no disk. One bad file does not stop the others. */
export async function importFiles(files: (string | File)[]): Promise<void> {
  const routeAtStart = routeStore.get()
  let typed = false
  const noteTyping = () => (typed = true)
  addEventListener('beforeinput', noteTyping, true)
  const results: ImportedFile[] = []
  for (const file of files) {
    const result = await importFile(file)
    if (!result) break
    results.push(result)
  }
  removeEventListener('beforeinput', noteTyping, true)

  const made = results.filter((result) => result.projectId !== undefined)
  const [first] = made
  const open = () => (made.length === 1 ? openPlace({ projectId: first!.projectId! }) : openPage('library'))
  // A long import must not pull the writer out of what they have turned to meanwhile.
  const stays = typed || routeStore.get() !== routeAtStart
  if (first && !stays) open()

  const showReport = () => importReport.set([...importReport.get(), ...results])
  const hasNotes = results.some((result) => result.notes.length > 0)
  if (hasNotes && (!stays || !first)) return showReport()
  if (!first) return
  const onAction = () => {
    open()
    if (hasNotes) showReport()
  }
  toast(
    phrase(m.imported, { count: made.length, name: first.name }),
    stays ? { label: libraryMessages.open, onAction } : undefined,
  )
}

/** Undefined if the writer cancelled. */
async function importFile(file: string | File): Promise<ImportedFile | undefined> {
  const name = typeof file === 'string' ? fileName(file) : file.name
  try {
    const source =
      typeof file === 'string' ? { path: file } : { path: name, bytes: new Uint8Array(await file.arrayBuffer()) }
    const { project_id, warnings } = await call('import_file', source)
    return project_id === undefined ? undefined : { name, projectId: project_id, notes: warnings }
  } catch (error) {
    return { name, notes: [errorPhrase(error)] }
  }
}

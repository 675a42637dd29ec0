import { useState } from 'react'
import { useCommand } from '../../data/commands'
import { call } from '../../data/operations'
import { useStore } from '../../data/store'
import { showError } from '../../ui/toast'
import { exportRequest, importReport } from './dialogs'
import { DropZone } from './DropZone'
import { ExportDialog } from './ExportDialog'
import { importFiles } from './import-files'
import { ImportReport } from './ImportReport'
import { NewProjectDialog } from './NewProjectDialog'

function chooseAndImport(): void {
  call('choose_files_to_import', {}).then(({ paths }) => importFiles(paths), showError)
}

/** New, import and export, on every screen. */
export function LibraryDialogs() {
  const [creating, setCreating] = useState(false)
  const exporting = useStore(exportRequest)
  const report = useStore(importReport)
  useCommand('project.new', () => setCreating(true))
  useCommand('file.import', chooseAndImport)
  return (
    <>
      <DropZone />
      {creating && <NewProjectDialog onClose={() => setCreating(false)} />}
      {exporting && <ExportDialog {...exporting} onClose={() => exportRequest.set(undefined)} />}
      {report.length > 0 && <ImportReport files={report} onClose={() => importReport.set([])} />}
    </>
  )
}

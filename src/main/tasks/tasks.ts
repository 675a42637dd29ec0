import { stateOfLog } from '@core/document/replay'
import { makeBackup, unpackBackup } from '../backups/make-backup'
import { unpackProjectFile } from '../project-file/read'
import { writeProjectFile } from '../project-file/write'
import { checkpoint } from '../store/database'
import { authorshipReport } from './authorship-report'
import { exportManuscript } from './export-manuscript'
import { importManuscript } from './import-manuscript'
import { joinSpeech } from './join-speech'
import { storyboardPdf } from './storyboard-pdf'

/** What a worker thread can be asked to do. Inputs and results are plain data. */
export const tasks = {
  storyboardPdf,
  authorshipReport,
  joinSpeech,
  importManuscript,
  exportManuscript,
  writeProjectFile,
  unpackProjectFile,
  makeBackup,
  unpackBackup,
  stateOfLog,
  checkpoint,
}

import type { TitlePage } from '@core/document/manuscript'
import { readScriptMeta, writeTitleField } from '@core/document/stored-meta'
import type { Message } from '@core/i18n/message'
import { pageMessages as m } from '@core/i18n/messages/pages'
import { uiMessages } from '@core/i18n/messages/ui'
import { useEffect } from 'react'
import { useDocValue } from '../../data/documents'
import { useTranslate } from '../../data/locale'
import { useStore } from '../../data/store'
import type { Editor } from '../../editor/editor'
import { historyOf, WRITER } from '../../editor/history'
import { Banner } from '../../ui/Banner'
import { Button } from '../../ui/Button'
import { Dialog } from '../../ui/Dialog'
import { TextArea } from '../../ui/TextField'
import styles from './dialogs.module.css'
import { TitlePreview } from './TitlePreview'

const USUAL_FIELDS: { key: string; spellings: RegExp; label: Message; example?: Message }[] = [
  { key: 'Title', spellings: /^title$/i, label: m.title },
  { key: 'Credit', spellings: /^credit$/i, label: m.credit, example: m.creditExample },
  { key: 'Author', spellings: /^authors?$/i, label: m.author },
  { key: 'Source', spellings: /^source$/i, label: m.source, example: m.sourceExample },
  { key: 'Draft date', spellings: /^(?:draft )?date$/i, label: m.draftDate },
  { key: 'Contact', spellings: /^contact(?: info)?$/i, label: m.contact },
  { key: 'Copyright', spellings: /^copyright$/i, label: m.copyright },
  { key: 'Notes', spellings: /^notes?$/i, label: m.notes },
]

/** The usual fields, then any others that the script's file had. `at` is -1 for one that it lacks. */
function rowsOf({ fields }: TitlePage): { key: string; at: number; label?: Message; example?: Message }[] {
  const usual = USUAL_FIELDS.map((field) => ({
    ...field,
    at: fields.findIndex(({ key }) => field.spellings.test(key)),
  }))
  const others = fields.map(({ key }, at) => ({ key, at })).filter(({ at }) => !usual.some((row) => row.at === at))
  return [...usual, ...others]
}

/** Each change goes into the script at once, so that closing it in any way loses nothing. */
export function TitlePageEditor({ editor: { doc, link }, onClose }: { editor: Editor; onClose: () => void }) {
  const t = useTranslate()
  const { titlePage, settings } = useDocValue(doc, readScriptMeta)
  const readOnly = useStore(link.readOnly)
  useEffect(() => {
    historyOf(doc).stopCapturing()
    return () => historyOf(doc).stopCapturing()
  }, [doc])

  const change = (row: number, at: number, usualKey: string, value: string) => {
    const key = titlePage.fields[at]?.key ?? usualKey
    const nth = titlePage.fields.filter((field, index) => index < at && field.key === key).length
    doc.transact(() => writeTitleField(doc, row, { key, value, nth }), WRITER)
  }
  const done = (
    <Button variant="primary" onPress={onClose}>
      {t(uiMessages.done)}
    </Button>
  )
  return (
    <Dialog title={t(m.titlePageTitle)} size="large" onClose={onClose} footer={done}>
      {titlePage.paragraphs && !readOnly && <Banner>{t(m.laidOutByHand)}</Banner>}
      <div className={styles.titleEditor}>
        <div className={styles.fields}>
          {rowsOf(titlePage).map(({ key, at, label, example }, row) => (
            <TextArea
              key={row}
              rows={1}
              autoFocus={row === 0}
              isReadOnly={readOnly}
              label={label ? t(label) : key}
              placeholder={example && !readOnly ? t(example) : undefined}
              value={titlePage.fields[at]?.value ?? ''}
              onChange={(value) => change(row, at, key, value)}
            />
          ))}
        </div>
        <TitlePreview titlePage={titlePage} settings={settings} />
      </div>
    </Dialog>
  )
}

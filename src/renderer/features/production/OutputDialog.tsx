import { indexOf } from '@core/document/block-index'
import { scenesOf } from '@core/document/scenes'
import { phrase } from '@core/i18n/message'
import { commandMessages } from '@core/i18n/messages/commands'
import { pageMessages } from '@core/i18n/messages/pages'
import { productionMessages as m } from '@core/i18n/messages/production'
import { transferMessages } from '@core/i18n/messages/transfer-dialogs'
import { LONGEST_NAME, MOST_NAMES } from '@core/production/copies'
import { useState } from 'react'
import { useTranslate } from '../../data/locale'
import { call } from '../../data/operations'
import { rememberedStore, useStore } from '../../data/store'
import { Segmented } from '../../ui/Choice'
import { Dialog } from '../../ui/Dialog'
import { Select } from '../../ui/Select'
import { TextArea } from '../../ui/TextField'
import { Checkbox } from '../../ui/Toggle'
import { showError, toast } from '../../ui/toast'
import type { DialogProps } from './dialogs'
import styles from './production.module.css'
import { SidesPicker } from './SidesPicker'
import { readSummary } from './summary'
import { scriptOf, useProduction } from './use-production'

type What = 'script' | 'revised' | 'sides'

/** Each project's list of names, which is typed once and used for every revision. */
const nameLists = rememberedStore<Record<string, string | undefined>>('watermark-names', {})
const tintStore = rememberedStore('tint-pages', true)

export function OutputDialog({ link, onClose, ...first }: DialogProps & { what: What; setId?: string }) {
  const t = useTranslate()
  const { revisions = [] } = useProduction(link.doc)
  const [{ pagesOfSet }] = useState(() => readSummary(link.doc))
  const [scenes] = useState(() => scenesOf(indexOf(link.doc).blocks).filter(({ block }) => !block.attrs?.omitted))
  const sets = revisions.filter(({ id }) => pagesOfSet(id).length > 0)
  const [what, setWhat] = useState(first.what)
  const [setId, setSetId] = useState(first.setId ?? sets.at(-1)?.id)
  const [sceneIds, setSceneIds] = useState<ReadonlySet<string>>(new Set())
  const [marks, setMarks] = useState(true)
  const [titlePage, setTitlePage] = useState<boolean>()
  const [watermarks, setWatermarks] = useState(false)
  const tint = useStore(tintStore)
  const lists = useStore(nameLists)

  const typed = lists[link.projectId] ?? ''
  const names = watermarks ? [...new Set(typed.split('\n').map((name) => name.trim()))].filter(Boolean) : []
  const isTooMuch = names.length > MOST_NAMES || names.some(({ length }) => length > LONGEST_NAME)
  const pages = setId === undefined ? [] : pagesOfSet(setId)
  const isEmpty = (what === 'revised' && pages.length === 0) || (what === 'sides' && sceneIds.size === 0)
  const hasTitlePage = titlePage ?? what === 'script'
  const save = () => {
    onClose()
    call('export_production', {
      ...scriptOf(link),
      revision_id: what === 'revised' ? setId : undefined,
      scene_ids: what === 'sides' ? [...sceneIds] : undefined,
      names,
      tint,
      revision_marks: marks,
      title_page: hasTitlePage,
    }).then(({ paths }) => {
      if (paths.length > 1) toast(phrase(m.copiesSaved, { count: paths.length }))
      else if (paths[0]) toast(phrase(transferMessages.savedAs, { name: paths[0].split(/[\\/]/).at(-1)! }))
    }, showError)
  }

  return (
    <Dialog
      title={t(m.exportPdf)}
      onClose={onClose}
      action={{
        label: t(commandMessages.export),
        onAction: save,
        isDisabled: isEmpty || isTooMuch || (watermarks && names.length === 0),
      }}
    >
      <Segmented
        label={t(m.whatToExport)}
        hideLabel
        options={[
          { id: 'script', label: t(m.fullScript) },
          { id: 'revised', label: t(m.revisedPages) },
          { id: 'sides', label: t(m.sides) },
        ]}
        value={what}
        onChange={setWhat}
      />
      {what === 'revised' && sets.length === 0 && <p>{t(m.pagesOfSet, { count: 0, pages: '' })}</p>}
      {what === 'revised' && sets.length > 0 && (
        <Select
          label={t(m.revision)}
          description={t(m.pagesOfSet, { count: pages.length, pages: pages.join(', ') })}
          options={sets.map(({ id, name, date, issued }) => ({
            id,
            label: `${name} · ${issued || !date ? (date ?? '') : t(m.underWay)}`,
          }))}
          value={setId ?? null}
          onChange={setSetId}
        />
      )}
      {what === 'sides' && <SidesPicker scenes={scenes} chosen={sceneIds} onChange={setSceneIds} />}
      <div className={styles.options}>
        <Checkbox label={t(pageMessages.titlePageTitle)} isSelected={hasTitlePage} onChange={setTitlePage} />
        {sets.length > 0 && (
          <>
            <Checkbox label={t(m.marksAndHeaders)} isSelected={marks} onChange={setMarks} />
            <Checkbox
              label={t(m.tint)}
              isSelected={tint && marks}
              isDisabled={!marks}
              onChange={(on) => tintStore.set(on)}
            />
          </>
        )}
        <Checkbox label={t(m.watermarkEach)} isSelected={watermarks} onChange={setWatermarks} />
      </div>
      {watermarks && (
        <TextArea
          label={t(m.names)}
          description={t(m.namesNote, { count: names.length })}
          error={isTooMuch ? t(m.tooManyNames, { names: MOST_NAMES, letters: LONGEST_NAME }) : undefined}
          value={typed}
          onChange={(text) => nameLists.set({ ...lists, [link.projectId]: text })}
        />
      )}
    </Dialog>
  )
}

import type { ScriptSettings } from '@core/document/manuscript'
import { writeScriptMeta } from '@core/document/stored-meta'
import type { Message } from '@core/i18n/message'
import { pageMessages as m } from '@core/i18n/messages/pages'
import { pagesOf } from '@core/layout/document-pages'
import { showsSceneNumbers } from '@core/layout/margins'
import type * as Y from 'yjs'
import { useDocValue } from '../../data/documents'
import { useTranslate } from '../../data/locale'
import type { Editor } from '../../editor/editor'
import { editDocument } from '../../editor/history'
import { Banner } from '../../ui/Banner'
import { Button } from '../../ui/Button'
import { Segmented } from '../../ui/Choice'
import { Dialog } from '../../ui/Dialog'
import { RowGroup, SettingRow } from '../../ui/Page'
import { Switch } from '../../ui/Toggle'

const PAPERS = ['letter', 'a4'] as const
const STANDARD_LAYOUT = { elements: undefined, topMargin: undefined, bottomMargin: undefined }

export function changeSettings(doc: Y.Doc, settings: ScriptSettings): void {
  editDocument(doc, () => writeScriptMeta(doc, { settings }))
}

export function PageSetup({ editor: { doc }, onClose }: { editor: Editor; onClose: () => void }) {
  const t = useTranslate()
  const script = useDocValue(doc, pagesOf)
  const { paper = 'letter', autoContinued, breakAtSentences, elements, topMargin, bottomMargin } = script.settings ?? {}
  const locked = script.production?.pagesLocked
  const toggle = (name: keyof ScriptSettings, on: boolean, label: Message, note: Message, isDisabled?: boolean) => (
    <SettingRow label={t(label)} description={t(note)}>
      <Switch
        label={t(label)}
        hideLabel
        isSelected={on}
        isDisabled={isDisabled}
        onChange={(value) => changeSettings(doc, { [name]: value })}
      />
    </SettingRow>
  )
  return (
    <Dialog title={t(m.pageSetupTitle)} onClose={onClose}>
      {locked && <Banner>{t(m.pagesAreLocked)}</Banner>}
      <RowGroup>
        <SettingRow label={t(m.paper)}>
          <Segmented
            label={t(m.paper)}
            hideLabel
            options={PAPERS.map((id) => ({ id, label: t(m[id]) }))}
            value={paper}
            isDisabled={locked}
            onChange={(chosen) => changeSettings(doc, { paper: chosen })}
          />
        </SettingRow>
        {toggle('showSceneNumbers', showsSceneNumbers(script), m.sceneNumbers, m.sceneNumbersNote)}
        {toggle('autoContinued', autoContinued !== false, m.continued, m.continuedNote)}
        {toggle('breakAtSentences', breakAtSentences !== false, m.sentences, m.sentencesNote, locked)}
        {(elements ?? topMargin ?? bottomMargin) !== undefined && (
          <SettingRow label={t(m.ownLayout)} description={t(m.ownLayoutNote)}>
            <Button isDisabled={locked} onPress={() => changeSettings(doc, STANDARD_LAYOUT)}>
              {t(m.useStandard)}
            </Button>
          </SettingRow>
        )}
      </RowGroup>
    </Dialog>
  )
}

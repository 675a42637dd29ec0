import { frameMessages } from '@core/i18n/messages/frame'
import { pageMetrics } from '@core/layout/metrics'
import { useMemo, useRef, useState } from 'react'
import { useCommand } from '../../data/commands'
import type { DocumentLink } from '../../data/document-link'
import { useDocument } from '../../data/documents'
import { useTranslate } from '../../data/locale'
import type { WorkspaceProps } from '../../data/navigation'
import { useStore } from '../../data/store'
import { useEditor } from '../../editor/use-editor'
import { scriptStyles } from './element-styles'
import { GoToScene } from './GoToScene'
import { settingsOf } from './script-settings'
import styles from './script.module.css'
import { setUpScript } from './set-up-script'
import { useScriptCommands } from './use-script-commands'
import { useZoom } from './use-zoom'

export function ScriptView({ projectId, partId }: WorkspaceProps) {
  const link = useDocument(projectId, partId)
  return link ? <ScriptPage key={partId} link={link} /> : <div className={styles.desk} />
}

function ScriptPage({ link }: { link: DocumentLink }) {
  const t = useTranslate()
  const desk = useRef<HTMLDivElement>(null)
  const paper = useRef<HTMLDivElement>(null)
  const settings = useStore(settingsOf(link.doc))
  const rules = useMemo(() => scriptStyles(settings), [settings])
  const zoom = useZoom(desk, pageMetrics(settings).width)
  const editor = useEditor(paper, link, { surface: 'script', label: t(frameMessages.script), setUp: setUpScript })
  const [isGoingToScene, setGoingToScene] = useState(false)
  useScriptCommands(editor, useStore(link.readOnly))
  useCommand('go.scene', () => setGoingToScene(true))

  return (
    <div ref={desk} className={styles.desk}>
      <style>{rules}</style>
      <div ref={paper} data-paper className={styles.paper} style={{ zoom }} />
      {editor && isGoingToScene && <GoToScene editor={editor} onClose={() => setGoingToScene(false)} />}
    </div>
  )
}

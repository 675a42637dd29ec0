import { plainBlock } from '@core/document/block'
import { indexOf } from '@core/document/block-index'
import { setBlocks } from '@core/edits/blocks'
import { elementNames } from '@core/i18n/messages/element-names'
import { storyboardMessages as m } from '@core/i18n/messages/storyboard'
import type { BoardScene, Shot } from '@core/project/shots'
import { useState } from 'react'
import { useTranslate } from '../../data/locale'
import { newId } from '../../data/new-id'
import { editDocument } from '../../editor/history'
import { Dialog } from '../../ui/Dialog'
import { Select } from '../../ui/Select'
import { TextArea, TextField } from '../../ui/TextField'
import { boardOf, type Episode } from './episode'
import { placeShot, startShot } from './shot-edits'

interface Props {
  episode: Episode
  onClose: () => void
}

/** For a writer who starts from pictures: it writes the scene into the script, and gives it a first shot. */
export function AddSceneDialog({ episode, onClose }: Props) {
  const t = useTranslate()
  const [heading, setHeading] = useState('')
  const [action, setAction] = useState('')
  const add = () => {
    const { script } = episode
    const { blocks } = indexOf(script)
    const last = blocks.at(-1)
    const from = last && last.runs.length === 0 && !last.attrs && last.kind !== 'page_break' ? -1 : 0
    const paragraphs = action.split('\n').filter((line) => line.trim())
    const scene = [
      plainBlock('scene_heading', heading.trim()),
      ...paragraphs.map((line) => plainBlock('action', line.trim())),
    ]
    editDocument(script, () => setBlocks(script, scene, newId, { from: blocks.length + from, to: blocks.length }))
    onClose()
    startShot(episode, boardOf(episode).scenes.at(-1)!)
  }
  return (
    <Dialog
      title={t(m.addScene)}
      onClose={onClose}
      action={{ label: t(m.addScene), onAction: add, isDisabled: !heading.trim() }}
    >
      <TextField
        autoFocus
        label={t(elementNames.scene_heading)}
        placeholder={t(m.headingExample)}
        maxLength={300}
        value={heading}
        onChange={setHeading}
      />
      <TextArea label={t(m.action)} description={t(m.addSceneNote)} value={action} onChange={setAction} />
    </Dialog>
  )
}

export function MoveShotsDialog({ episode, scenes, shots, onClose }: Props & { scenes: BoardScene[]; shots: Shot[] }) {
  const t = useTranslate()
  // A scene that was cut and pasted is a new scene with the old heading.
  const [sceneId, setSceneId] = useState(() => {
    const alike = scenes.filter(({ heading }) => heading === shots[0]?.heading)
    return (alike.find((scene) => scene.shots.length === 0) ?? alike[0])?.id ?? null
  })
  const scene = scenes.find(({ id }) => id === sceneId)
  const move = () => {
    onClose()
    for (const { id } of shots) placeShot(episode, id, scene!)
  }
  return (
    <Dialog
      title={t(m.moveToScene).replace('…', '')}
      size="small"
      onClose={onClose}
      action={{ label: t(m.move), onAction: move, isDisabled: !scene }}
    >
      <Select
        label={t(m.scene)}
        options={scenes.map(({ id, number, heading }) => ({ id, label: `${number}. ${heading}` }))}
        value={sceneId}
        onChange={setSceneId}
      />
    </Dialog>
  )
}

import { useState, type DragEvent } from 'react'

export const SHOT_DRAG = 'application/x-scenaloom-shot'

/** `files` lie over the element. A shot is over its first or its second half. */
type Over = 'files' | 'before' | 'after'

interface Dropped {
  onFiles: (files: File[]) => void
  onShot?: (id: string, after: boolean) => void
}

/** The props that let an element take pictures and shots. Without `dropped` it takes nothing. */
export function useDrop(dropped: Dropped | undefined) {
  const [over, setOver] = useState<Over>()
  const take = (event: DragEvent): Over | undefined => {
    const { types, items } = event.dataTransfer
    const { left, width } = event.currentTarget.getBoundingClientRect()
    const isShot = dropped?.onShot && types.includes(SHOT_DRAG)
    // A script that is dropped here is left for the window to import.
    const isMedia = dropped && [...items].some(({ kind, type }) => kind === 'file' && /^(image|video)\//.test(type))
    if (event.defaultPrevented || !(isShot || isMedia)) return undefined
    event.preventDefault()
    return !isShot ? 'files' : event.clientX < left + width / 2 ? 'before' : 'after'
  }
  return {
    'data-drop': over,
    onDragOver: (event: DragEvent) => setOver(take(event)),
    onDragLeave: () => setOver(undefined),
    onDrop(event: DragEvent) {
      const what = take(event)
      setOver(undefined)
      if (what === 'files') dropped!.onFiles([...event.dataTransfer.files])
      else if (what) dropped!.onShot!(event.dataTransfer.getData(SHOT_DRAG), what === 'after')
    },
  }
}

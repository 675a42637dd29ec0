import { useLayoutEffect, useState, type RefObject } from 'react'
import { useCommand } from '../../data/commands'
import { rememberedStore, useStore } from '../../data/store'

const STEPS = [0.5, 0.67, 0.75, 0.9, 1, 1.1, 1.25, 1.5, 1.75, 2, 2.5]
const PIXELS_PER_POINT = 4 / 3
const DESK_MARGIN = 32

/** `null` is true size, or as near to it as fits. */
const chosenZoom = rememberedStore<number | null>('script-zoom', null)

/** The page's scale. Lines wrap at the same words whatever it is. */
export function useZoom(desk: RefObject<HTMLElement | null>, paperPoints: number): number {
  const chosen = useStore(chosenZoom)
  const [fit, setFit] = useState(1)
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      const percent = Math.floor(((entry!.contentRect.width - DESK_MARGIN) / (paperPoints * PIXELS_PER_POINT)) * 100)
      setFit(Math.max(STEPS[0]!, Math.min(1, percent / 100)))
    })
    observer.observe(desk.current!)
    return () => observer.disconnect()
  }, [desk, paperPoints])

  const zoom = chosen ?? fit
  useCommand('view.zoomIn', () => chosenZoom.set(STEPS.find((step) => step > zoom) ?? zoom))
  useCommand('view.zoomOut', () => chosenZoom.set(STEPS.findLast((step) => step < zoom) ?? zoom))
  useCommand('view.zoomReset', () => chosenZoom.set(null))
  return zoom
}

import { readLink } from '@core/project/links'
import type { Runtime } from '../runtime'
import { isLink } from './launch'
import type { Settings } from './settings'
import type { MainWindow } from './window'

export async function openTargets(
  targets: string[],
  { window }: { runtime: Runtime; window: MainWindow; settings: Settings },
): Promise<void> {
  for (const target of targets) {
    const place = isLink(target) && readLink(target)
    if (place) window.send({ type: 'open', place })
  }
}

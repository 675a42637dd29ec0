import { phrase } from '@core/i18n/message'
import { storyboardMessages as m } from '@core/i18n/messages/storyboard'
import { assetUrl } from '@core/project/asset-url'
import { stillOf, type Shot, type Storyboard } from '@core/project/shots'
import { call } from '../../data/operations'
import { toast } from '../../ui/toast'
import type { Episode } from './episode'

/** In pixels: about 250 to the inch in a printed frame. */
const [WIDTH, HEIGHT] = [800, 450]
const AT_ONCE = 4

export async function exportStoryboard(
  { projectId, episodeId }: Episode,
  { scenes, loose }: Storyboard,
  onProgress: (done: number) => void,
): Promise<void> {
  const shots = [...scenes.flatMap((scene) => scene.shots), ...loose].filter(stillOf)
  const byHash = new Map(shots.map((shot) => [stillOf(shot)!, shot]))
  const queue = byHash.entries()
  const stills: Record<string, Uint8Array<ArrayBuffer>> = {}
  let [done, unread] = [0, 0]
  const work = async () => {
    for (const [hash, shot] of queue) {
      // A co-writer's picture may not have come yet. Its frame prints empty.
      await printable(projectId, shot).then(
        (jpeg) => (stills[hash] = jpeg),
        () => unread++,
      )
      onProgress(++done / byHash.size)
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work))
  const { path } = await call('export_storyboard', { project_id: projectId, episode_id: episodeId, stills })
  if (path) toast(unread > 0 ? phrase(m.exportedWithout, { count: unread }) : m.exported)
}

async function printable(projectId: string, shot: Shot): Promise<Uint8Array<ArrayBuffer>> {
  const url = assetUrl(projectId, stillOf(shot)!)
  const bitmap = await createImageBitmap(shot.frame ? await (await fetch(url)).blob() : await firstFrame(url))
  const scale = Math.min(1, WIDTH / bitmap.width, HEIGHT / bitmap.height)
  const canvas = new OffscreenCanvas(Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale))
  const context = canvas.getContext('2d')!
  // A sketch on a clear ground would turn black.
  context.fillStyle = 'white'
  context.fillRect(0, 0, canvas.width, canvas.height)
  context.imageSmoothingQuality = 'high'
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height)
  bitmap.close()
  return new Uint8Array(await (await canvas.convertToBlob({ type: 'image/jpeg', quality: 0.85 })).arrayBuffer())
}

function firstFrame(src: string): Promise<HTMLVideoElement> {
  return new Promise((resolve, reject) => {
    const video = Object.assign(document.createElement('video'), { src, currentTime: 0.01, onerror: reject })
    video.onseeked = () => resolve(video)
  })
}

import { assetUrl } from '@core/project/asset-url'

interface StillProps {
  projectId: string
  picture?: string
  video?: string
}

/** A picture, else a video's first frame. What holds it gives its name. */
export function Still({ projectId, picture, video }: StillProps) {
  if (picture)
    return <img src={assetUrl(projectId, picture)} alt="" loading="lazy" decoding="async" draggable={false} />
  return video ? <video src={assetUrl(projectId, video)} preload="metadata" muted aria-hidden /> : null
}

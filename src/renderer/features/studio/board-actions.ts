import type { Shot } from '@core/project/shots'
import type { Episode } from './episode'

/** What the storyboard lends its scenes and shots. It keeps its identity while they are edited. */
export interface BoardActions {
  episode: Episode
  readOnly: boolean
  play: (fromShotId: string) => void
  chooseScene: (shots: Shot[]) => void
  generate: (kind: 'storyboard_frame' | 'video_shot', sceneId: string, shot?: Shot) => void
}

export const ASSET_PATH = /^\/media\/([\w-]+)\/([0-9a-f]{64})$/

/** The `src` that shows a project's picture, sound or video in the window. */
export function assetUrl(projectId: string, hash: string): string {
  return `scenaloom-app://window/media/${projectId}/${hash}`
}

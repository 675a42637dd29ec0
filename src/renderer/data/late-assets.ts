/** A co-writer's picture or video can arrive after the change that shows it. This loads again whatever was not found. */
export function reloadMissingAssets(): void {
  for (const image of document.images) {
    if (image.complete && image.naturalWidth === 0) image.setAttribute('src', image.src)
  }
  for (const video of document.querySelectorAll('video')) if (video.error) video.load()
}

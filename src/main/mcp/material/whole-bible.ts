import { read, readPages, type Peer } from '../peer'

/** Beats and outlines, of one episode in a series. */
export async function structureOf(peer: Peer, subject: { project_id: string; episode_id?: string }) {
  const pages = await readPages((cursor) => read(peer, 'get_story_structure', { ...subject, cursor }))
  const { target_length, outline, episode_outline } = pages[0]!
  return { target_length, outline, episode_outline, beats: pages.flatMap((page) => page.beats) }
}

/** Every entry, and each relation once. */
export async function entriesOf(peer: Peer, project_id: string) {
  const relations = new Map<string, object>()
  const ofKind = async (kind: 'character' | 'location' | 'prop') => {
    const pages = await readPages((cursor) => read(peer, 'list_entities', { project_id, kind, cursor }))
    return pages
      .flatMap((page) => page.entities)
      .map(({ relations: own, fields, ...entity }) => {
        for (const relation of own) relations.set(JSON.stringify(relation), relation)
        return { ...entity, fields: Object.fromEntries(Object.entries(fields).filter(([, text]) => text)) }
      })
  }
  const entries = {
    characters: await ofKind('character'),
    locations: await ofKind('location'),
    props: await ofKind('prop'),
  }
  return { ...entries, relations: [...relations.values()] }
}

/** The `/bible` resource. */
export async function wholeBible(peer: Peer, project_id: string, episodes: readonly { id: string; number: number }[]) {
  const entries = await entriesOf(peer, project_id)
  const { episode_outline: _first, ...structure } = await structureOf(peer, { project_id })
  if (episodes.length === 0) return { ...entries, ...structure }
  const beats = []
  const outlines = []
  for (const { id: episode_id, number } of episodes) {
    const own = await structureOf(peer, { project_id, episode_id })
    beats.push(...own.beats.map((beat) => ({ ...beat, episode_id })))
    outlines.push({ episode_id, number, outline: own.episode_outline })
  }
  return { ...entries, ...structure, beats, episodes: outlines }
}

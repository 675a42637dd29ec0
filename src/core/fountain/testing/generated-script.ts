const PLACES = ['INT. MILL', 'EXT. PIER', 'INT. CHANDLERY', 'EXT. SALT MARSH', 'INT. FERRY CABIN']
const NAMES = ['WREN', 'TAM', 'ODA', 'NED', 'UMA']
const THINGS = ['rope', 'lantern', 'ledger', 'kettle', 'ladder', 'tide table', 'anchor']

/** Fountain of about `blocks` blocks, 15 to a scene. 3,000 make a feature. Each action and speech is unique. */
export function generatedScript(blocks: number): string {
  const scenes = Array.from({ length: Math.ceil(blocks / 15) }, (_, scene) => {
    const pick = (list: string[], turn: number) => list[(scene * 3 + turn) % list.length]!
    const speech = (turn: number) =>
      `${pick(NAMES, turn % 2)}\nI told you about the ${pick(THINGS, turn)} on day ${scene * 6 + turn + 1}, and nobody listened.`
    return [
      `${pick(PLACES, 0)} - ${scene % 2 ? 'NIGHT' : 'DAY'}`,
      `Rain finds hole number ${scene + 1} in the *old* roof. A ${pick(THINGS, 1)} lies where somebody dropped it.`,
      ...[0, 1, 2].map(speech),
      `The bell rings ${scene + 2} times.`,
      ...[3, 4, 5].map(speech),
    ].join('\n\n')
  })
  return `Title: Low Water\n\n${scenes.join('\n\n')}\n`
}

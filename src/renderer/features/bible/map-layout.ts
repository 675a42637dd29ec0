import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from 'd3-force'

export interface Point {
  x: number
  y: number
}

const MARGIN = 80
const TICKS = 200

/** Places the ends of some relations, the same way each time, in a box that starts at 0, 0. */
export function layOut(relations: readonly { from: string; to: string }[]) {
  const pairs = relations.map(({ from, to }) => [from, to] as const)
  const nodes = [...new Set(pairs.flat())].sort().map((id) => ({ id }) as { id: string } & Point)
  const links = pairs.map(([source, target]) => ({ source, target }))
  forceSimulation(nodes)
    .force(
      'links',
      forceLink<(typeof nodes)[number], (typeof links)[number]>(links)
        .id(({ id }) => id)
        .distance(210),
    )
    .force('apart', forceManyBody().strength(-900))
    .force('room', forceCollide(72))
    .force('x', forceX().strength(0.06))
    .force('y', forceY().strength(0.11))
    .stop()
    .tick(TICKS)
  const [xs, ys] = [nodes.map(({ x }) => x), nodes.map(({ y }) => y)]
  const [left, top] = [Math.min(...xs) - MARGIN, Math.min(...ys) - MARGIN]
  return {
    points: new Map(nodes.map(({ id, x, y }) => [id, { x: x - left, y: y - top }])),
    width: Math.max(...xs) + MARGIN - left,
    height: Math.max(...ys) + MARGIN - top,
  }
}

/** An arc between two portraits, and its middle. `bend` sets apart the relations of one pair. */
export function arcBetween(from: Point, to: Point, bend: number, clearance: number) {
  const length = Math.hypot(to.x - from.x, to.y - from.y)
  const side = { x: ((from.y - to.y) / length) * bend, y: ((to.x - from.x) / length) * bend }
  const middle = { x: (from.x + to.x) / 2 + side.x, y: (from.y + to.y) / 2 + side.y }
  const pull = { x: middle.x + side.x, y: middle.y + side.y }
  const edge = ({ x, y }: Point) => {
    const distance = Math.hypot(pull.x - x, pull.y - y)
    // The name stands below the portrait.
    const share = (clearance + (pull.y - y > distance / 2 ? 20 : 0)) / distance
    return `${x + (pull.x - x) * share} ${y + (pull.y - y) * share}`
  }
  return { path: `M${edge(from)} Q${pull.x} ${pull.y} ${edge(to)}`, middle }
}

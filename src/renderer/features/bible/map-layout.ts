import { hashText } from '@core/document/hash'
import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from 'd3-force'

export interface Point {
  x: number
  y: number
}

type Node = Point & { id: string }

const MARGIN = 80
const TICKS = 150
/** A small map is settled several times over, until this many nodes have been. */
const EFFORT = 160

/** Where the nodes come to rest depends on the order that they start in. */
function settle(ids: readonly string[], relations: readonly { from: string; to: string }[]) {
  const nodes = ids.map((id) => ({ id }) as Node)
  const byId = new Map(nodes.map((node) => [node.id, node]))
  const links = relations.map(({ from, to }) => ({ source: byId.get(from)!, target: byId.get(to)! }))
  forceSimulation(nodes)
    .force('links', forceLink(links).distance(230))
    .force('apart', forceManyBody().strength(-1200))
    .force('room', forceCollide(72))
    .force('x', forceX().strength(0.07))
    .force('y', forceY().strength(0.1))
    .stop()
    .tick(TICKS)
  const side = ({ source: a, target: b }: (typeof links)[number], { x, y }: Point) =>
    Math.sign((b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x))
  const parts = (line: (typeof links)[number], other: typeof line) =>
    side(line, other.source) * side(line, other.target) < 0
  const crossings = links.reduce((sum, a) => sum + links.filter((b) => parts(a, b) && parts(b, a)).length, 0)
  return { nodes, crossings }
}

/** Places the ends of some relations with few crossings, the same way each time, in a box that starts at 0, 0. */
export function layOut(relations: readonly { from: string; to: string }[]) {
  const ids = [...new Set(relations.flatMap(({ from, to }) => [from, to]))]
  let best = settle(ids, relations)
  for (let round = 1; best.crossings > 0 && round * ids.length < EFFORT; round++) {
    const next = settle(
      ids.toSorted((a, b) => hashText(`${round} ${a}`) - hashText(`${round} ${b}`)),
      relations,
    )
    if (next.crossings < best.crossings) best = next
  }
  const { nodes } = best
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

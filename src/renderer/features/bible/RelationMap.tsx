import { bibleMessages as m } from '@core/i18n/messages/bible'
import { useId, useMemo, useState } from 'react'
import { useTranslate } from '../../data/locale'
import { openEntity } from '../../data/story-places'
import type { BibleProps } from './entries'
import styles from './map.module.css'
import { arcBetween, layOut, type Point } from './map-layout'
import { Portrait } from './Portrait'

/** In a narrow pane the map draws closer, down to this share of its size, and then scrolls. */
const LEAST_SCALE = 0.75
const CLEARANCE = 34
const BEND = 52

export function RelationMap({ projectId, bible: { entities, relations } }: BibleProps) {
  const t = useTranslate()
  const arrowId = useId()
  const [litId, setLitId] = useState<string>()
  const byPair = Map.groupBy(relations, ({ from, to }) => [from, to].sort().join(' '))
  const { points, width, height } = useMemo(() => layOut(relations), [relations])
  const placed = ({ x, y }: Point) => ({ left: `${(100 * x) / width}%`, top: `${(100 * y) / height}%` })
  const names = new Map(entities.map(({ id, name }) => [id, name]))
  const touching = (id: string) => relations.filter(({ from, to }) => from === id || to === id)
  const lit = litId ? touching(litId) : undefined

  const arcs = [...byPair.values()].flatMap((shared) =>
    shared.map((relation, at) => {
      const { id, from, to, text } = relation
      const bend = (at - (shared.length - 1) / 2) * BEND * (from < to ? 1 : -1)
      return {
        id,
        text,
        isLit: lit?.includes(relation),
        ...arcBetween(points.get(from)!, points.get(to)!, bend, CLEARANCE),
      }
    }),
  )
  return (
    <section aria-label={t(m.relations)} className={styles.sheet}>
      <div
        className={styles.map}
        style={{ maxWidth: width, minWidth: width * LEAST_SCALE, aspectRatio: width / height }}
      >
        <svg viewBox={`0 0 ${width} ${height}`} aria-hidden>
          <marker
            id={arrowId}
            markerWidth={8}
            markerHeight={8}
            refX={7}
            refY={4}
            orient="auto"
            markerUnits="userSpaceOnUse"
          >
            <path d="M1 1 7 4 1 7" />
          </marker>
          {arcs.map(({ id, path, isLit }) => (
            <path key={id} d={path} data-lit={isLit} markerEnd={`url(#${CSS.escape(arrowId)})`} />
          ))}
        </svg>
        {arcs.map(
          ({ id, text, middle, isLit }) =>
            text && (
              <span key={id} aria-hidden title={text} className={styles.label} data-lit={isLit} style={placed(middle)}>
                {text}
              </span>
            ),
        )}
        {entities.map((entity) => {
          const { id, name } = entity
          const point = points.get(id)
          if (!point) return null
          const spoken = touching(id).map(({ from, to, text }) => `${names.get(from)} ${text} ${names.get(to)}`)
          return (
            <button
              key={id}
              className={styles.node}
              style={placed(point)}
              aria-label={`${name}: ${spoken.join('; ')}`}
              onClick={() => openEntity(projectId, id)}
              onPointerEnter={() => setLitId(id)}
              onPointerLeave={() => setLitId(undefined)}
              onFocus={() => setLitId(id)}
              onBlur={() => setLitId(undefined)}
            >
              <Portrait projectId={projectId} entity={entity} />
              <b>{name}</b>
            </button>
          )
        })}
      </div>
    </section>
  )
}

import { isUnderWay, mediumOf } from '@core/generation/kinds'
import { galleryMessages as m } from '@core/i18n/messages/gallery'
import { generationKindNames } from '@core/i18n/messages/generation-names'
import { uiMessages } from '@core/i18n/messages/ui'
import { assetUrl } from '@core/project/asset-url'
import type { GalleryItem } from '@core/protocol/generations'
import { AudioLines, Ban, Check, CircleAlert, Sparkles, Trash2 } from 'lucide-react'
import { memo, useState } from 'react'
import type * as Y from 'yjs'
import { useTranslate } from '../../data/locale'
import { call } from '../../data/operations'
import { Badge } from '../../ui/Badge'
import { Button } from '../../ui/Button'
import { Dialog } from '../../ui/Dialog'
import { MenuItem, MoreMenu } from '../../ui/Menu'
import { ProgressBar } from '../../ui/ProgressBar'
import { RelativeTime } from '../../ui/RelativeTime'
import { showError } from '../../ui/toast'
import { generateRequest } from './generate-request'
import { openCredits } from './offer-notices'
import { Still } from './Still'
import { adoptTake, cancelTake, openReading } from './take-actions'
import styles from './takes.module.css'

const PAGE = 48

interface TakesProps {
  takes: GalleryItem[]
  project: Y.Doc
  readOnly: boolean
  isInUse?: (take: GalleryItem) => boolean
  /** By default its subject. */
  titleOf?: (take: GalleryItem) => string
}

export function Takes({ takes, isInUse, titleOf, ...shared }: TakesProps) {
  const t = useTranslate()
  const [shown, setShown] = useState(PAGE)
  return (
    <>
      <ul className={styles.takes}>
        {takes.slice(0, shown).map((take) => (
          <TakeCard
            key={take.generation_id}
            take={take}
            title={titleOf?.(take) ?? take.subject}
            inUse={isInUse?.(take) ?? false}
            {...shared}
          />
        ))}
      </ul>
      {takes.length > shown && (
        <Button className={styles.more} onPress={() => setShown(shown + PAGE)}>
          {t(uiMessages.showMore)}
        </Button>
      )}
    </>
  )
}

type CardProps = Pick<TakesProps, 'project' | 'readOnly'> & { take: GalleryItem; title: string; inUse: boolean }

const TakeCard = memo(function TakeCard(props: CardProps) {
  const t = useTranslate()
  const { take, title, readOnly } = props
  const { generation_id, project_id, kind, status, asset, problem, credits, refunded } = take
  const [isEnlarged, setEnlarged] = useState(false)
  const medium = mediumOf(kind)
  const name = `${t(generationKindNames[kind])}: ${title}`
  const cost = refunded > 0 ? t(m.refunded, { credits: refunded }) : t(m.cost, { credits })
  return (
    <li aria-label={name} className={styles.take}>
      {asset && medium !== 'speech' ? (
        <button
          type="button"
          aria-label={t(m.enlarge, { name })}
          className={styles.preview}
          onClick={() => setEnlarged(true)}
        >
          <Still projectId={project_id} {...(medium === 'video' ? { video: asset.hash } : { picture: asset.hash })} />
        </button>
      ) : (
        <div className={styles.state} data-status={status}>
          <TakeState take={take} />
        </div>
      )}
      <div className={styles.words}>
        <b>{title}</b>
        <p>
          {[t(generationKindNames[kind]), take.app, cost].filter(Boolean).join(' · ')} ·{' '}
          <RelativeTime time={take.created_at} />
        </p>
        {problem && <p className={styles.problem}>{t(problem.message, problem.values)}</p>}
      </div>
      <div className={styles.foot}>
        <MainAction {...props} />
        {!readOnly && !isUnderWay(status) && !take.outcome_unknown && (
          <MoreMenu name={name}>
            <MenuItem icon={Sparkles} label={t(m.again)} onAction={() => retry(take)} />
            <MenuItem
              icon={Trash2}
              label={t(m.dismiss)}
              onAction={() => void call('dismiss_generation', { generation_id }).catch(showError)}
            />
          </MoreMenu>
        )}
      </div>
      {isEnlarged && asset && (
        <Dialog title={name} size="large" onClose={() => setEnlarged(false)} footer={<MainAction {...props} />}>
          {medium === 'video' ? (
            // oxlint-disable-next-line jsx-a11y/media-has-caption -- Its prompt stands below it.
            <video className={styles.large} src={assetUrl(project_id, asset.hash)} controls autoPlay />
          ) : (
            <img className={styles.large} src={assetUrl(project_id, asset.hash)} alt={name} />
          )}
          <p className={styles.prompt}>{take.request.prompt}</p>
        </Dialog>
      )}
    </li>
  )
})

export function TakeState({ take: { status, progress, cancelling } }: { take: GalleryItem }) {
  const t = useTranslate()
  if (status === 'Completed') return <AudioLines />
  const words = t(cancelling ? m.cancelling : m[status])
  return (
    <>
      {status === 'Failed' && <CircleAlert />}
      {status === 'Cancelled' && <Ban />}
      <span>{words}</span>
      {isUnderWay(status) && <ProgressBar label={words} value={progress > 0 ? progress / 100 : undefined} />}
    </>
  )
}

function retry(take: GalleryItem): void {
  if (take.kind === 'table_read') openReading(take)
  else generateRequest.set(take.request)
}

function MainAction({ take, project, readOnly, inUse }: CardProps) {
  const t = useTranslate()
  if (take.asset && take.kind === 'table_read') return <Button onPress={() => openReading(take)}>{t(m.listen)}</Button>
  if (inUse) {
    return (
      <Badge tone="success">
        <Check />
        {t(m.inUse)}
      </Badge>
    )
  }
  if (readOnly) return null
  if (take.asset) return <Button onPress={() => void adoptTake(project, take).catch(showError)}>{t(m.use)}</Button>
  if (isUnderWay(take.status)) {
    return (
      <Button isDisabled={take.cancelling} onPress={() => void cancelTake(take).catch(showError)}>
        {t(uiMessages.cancel)}
      </Button>
    )
  }
  if (take.outcome_unknown) return <Button onPress={openCredits}>{t(m.settle)}</Button>
  return <Button onPress={() => retry(take)}>{t(uiMessages.retry)}</Button>
}

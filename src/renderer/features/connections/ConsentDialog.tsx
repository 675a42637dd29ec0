import { DEFAULT_GRANT, type Grant } from '@core/access/grant'
import { consentMessages as m } from '@core/i18n/messages/consent'
import type { ConsentRequest } from '@core/protocol/bridge'
import { useState } from 'react'
import { useTranslate } from '../../data/locale'
import { call } from '../../data/operations'
import { Badge } from '../../ui/Badge'
import { Dialog } from '../../ui/Dialog'
import { showError } from '../../ui/toast'
import { Checkbox } from '../../ui/Toggle'
import styles from './consent.module.css'
import { GrantFields } from './GrantFields'

/** Whatever the app asked for, only Read starts ticked. Nothing connects until the writer has compared the codes. */
export function ConsentDialog({ request: { consent_id, name, code, destination } }: { request: ConsentRequest }) {
  const t = useTranslate()
  const [grant, setGrant] = useState(DEFAULT_GRANT)
  const [codeMatches, setCodeMatches] = useState(false)
  const answer = (given?: Grant) => void call('answer_consent_request', { consent_id, grant: given }).catch(showError)

  return (
    <Dialog
      title={t(m.title)}
      isDismissable={false}
      onClose={() => answer()}
      action={{ label: t(m.connect), onAction: () => answer(grant), isDisabled: !codeMatches }}
    >
      <div className={styles.asker}>
        <p className={styles.name}>
          <bdi>{name}</bdi>
          <Badge tone="warning">{t(m.unverified)}</Badge>
        </p>
        <p className={styles.note}>{t(m.ownName, { destination })}</p>
        <div className={styles.match}>
          <Checkbox label={t(m.codeMatches)} isSelected={codeMatches} onChange={setCodeMatches} />
          <code>{code}</code>
        </div>
      </div>
      <GrantFields grant={grant} onChange={(changes) => setGrant({ ...grant, ...changes })} />
    </Dialog>
  )
}

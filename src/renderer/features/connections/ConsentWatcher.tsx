import type { ConsentRequest } from '@core/protocol/bridge'
import { useEffect, useState, type ComponentType } from 'react'
import { useOperation } from '../../data/operations'
import { showError } from '../../ui/toast'

/** Shows the apps that ask to connect, one at a time. The dialog's code is fetched only when one does. */
export function ConsentWatcher() {
  const request = useOperation('list_consent_requests', {}, ['apps']).data?.requests[0]
  const [loaded, setLoaded] = useState<{ ConsentDialog: ComponentType<{ request: ConsentRequest }> }>()
  useEffect(() => {
    if (request) import('./ConsentDialog').then(setLoaded, showError)
  }, [request])
  return request && loaded ? <loaded.ConsentDialog key={request.consent_id} request={request} /> : null
}

import { galleryMessages as m } from '@core/i18n/messages/gallery'
import { runCommand } from '../../data/commands'
import { useTranslate } from '../../data/locale'
import { Banner, ErrorBanner } from '../../ui/Banner'
import { Button } from '../../ui/Button'
import type { Offer } from './use-offer'

export const openCredits = () => runCommand('credits.open')

/** Why an offer cannot be taken up, if it cannot. */
export function OfferProblem({ offer: { quote, isShort, error } }: { offer: Offer }) {
  const t = useTranslate()
  if (!quote || !isShort) return <ErrorBanner error={error} />
  return (
    <Banner tone="warning" actions={<Button onPress={openCredits}>{t(m.setAllowance)}</Button>}>
      {t(m.tooFew, { credits: quote.credits, balance: quote.credits + quote.balance_after })}
    </Banner>
  )
}

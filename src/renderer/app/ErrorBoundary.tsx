import { frameMessages as m } from '@core/i18n/messages/frame'
import { uiMessages } from '@core/i18n/messages/ui'
import { Refusal } from '@core/protocol/refusal'
import { CircleAlert } from 'lucide-react'
import { Component, type ReactNode } from 'react'
import { useTranslate } from '../data/locale'
import { Button } from '../ui/Button'
import { EmptyState } from '../ui/EmptyState'
import { errorPhrase } from '../ui/error-phrase'
import { showError } from '../ui/toast'

interface State {
  failure?: { error: unknown }
}

export class ErrorBoundary extends Component<{ quiet?: boolean; children: ReactNode }, State> {
  override state: State = {}

  static getDerivedStateFromError(error: unknown): State {
    return { failure: { error } }
  }

  override componentDidCatch(error: unknown): void {
    if (this.props.quiet) showError(error)
  }

  override render(): ReactNode {
    const { failure } = this.state
    if (!failure) return this.props.children
    return !this.props.quiet && <Failure error={failure.error} onRetry={() => this.setState({ failure: undefined })} />
  }
}

function Failure({ error, onRetry }: { error: unknown; onRetry: () => void }) {
  const t = useTranslate()
  const { message, values } = errorPhrase(error)
  return (
    <EmptyState
      icon={CircleAlert}
      text={error instanceof Refusal ? t(message, values) : t(m.crashed)}
      action={<Button onPress={onRetry}>{t(uiMessages.retry)}</Button>}
    />
  )
}

import { uiMessages as m } from '@core/i18n/messages/ui'
import { Check, Copy } from 'lucide-react'
import { useState } from 'react'
import { useTranslate } from '../data/locale'
import { Button } from './Button'
import { showError } from './toast'

export function CopyButton({ text }: { text: string }) {
  const t = useTranslate()
  const [copied, setCopied] = useState(false)
  return (
    <Button
      icon={copied ? Check : Copy}
      onPress={() => void navigator.clipboard.writeText(text).then(() => setCopied(true), showError)}
      onBlur={() => setCopied(false)}
    >
      {t(copied ? m.copied : m.copy)}
    </Button>
  )
}

import type { ServerResponse } from 'node:http'
import type { Locale } from '@core/i18n/locale'

interface Page {
  locale: Locale
  title: string
  text: string
  code?: string
  /** The browser goes on to this path at once, and keeps showing the page until it answers. */
  waitAt?: string
}

const escapeHtml = (text: string) => text.replaceAll(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`)

const STYLE = `:root{color-scheme:light dark;font:16px/1.55 system-ui,sans-serif}
main{max-width:26rem;margin:22vh auto 0;padding:0 1.5rem;text-align:center;overflow-wrap:anywhere}
h1{font-size:1.35rem;font-weight:600}
code{font:600 2.25rem ui-monospace,monospace;letter-spacing:.12em}`

/** What the writer's browser shows during OAuth. It has no button and no script: consent is given in the window. */
export function sendPage(response: ServerResponse, status: number, { locale, title, text, code, waitAt }: Page): void {
  response.writeHead(status, {
    'Content-Type': 'text/html; charset=utf-8',
    'Content-Security-Policy': "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'",
    'Referrer-Policy': 'no-referrer',
    'Cache-Control': 'no-store',
    // A second's wait lets the page be painted first.
    ...(waitAt && { Refresh: `1; url=${waitAt}` }),
  })
  response.end(`<!doctype html>
<html lang="${locale}"><meta name="viewport" content="width=device-width"><title>${escapeHtml(title)}</title>
<style>${STYLE}</style>
<main><h1>${escapeHtml(title)}</h1><p>${escapeHtml(text)}</p>${code ? `<code>${escapeHtml(code)}</code>` : ''}</main></html>`)
}

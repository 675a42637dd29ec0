import type { ReactNode } from 'react'

function takeLostFocus(title: HTMLElement | null): void {
  if (document.activeElement === document.body) title?.focus({ preventScroll: true })
}

/** A screen's heading. It takes the focus that went with the last screen, so that the keyboard goes on from here. */
export function ViewTitle({ className, children }: { className?: string; children: ReactNode }) {
  return (
    <h1 ref={takeLostFocus} tabIndex={-1} className={className}>
      {children}
    </h1>
  )
}

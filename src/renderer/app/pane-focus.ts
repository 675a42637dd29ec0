const CONTROLS = 'button:enabled, input:enabled, textarea:enabled, [tabindex="0"]'

function focusPane(pane: Element | null | undefined): void {
  const target =
    pane?.querySelector<HTMLElement>('[contenteditable="true"]') ?? pane?.querySelector<HTMLElement>(CONTROLS)
  target?.focus({ preventScroll: true })
}

/** Moves the focus on through the top bar, the panes, and a banner or a toast if one is showing. */
export function focusNextPane(): void {
  const panes = [...document.querySelectorAll('[data-pane]')].filter((pane) =>
    pane.querySelector(`${CONTROLS}, [contenteditable]`),
  )
  const current = panes.findIndex((pane) => pane.contains(document.activeElement))
  focusPane(panes[(current + 1) % panes.length])
}

/** Puts the caret back on the page if the control that had the focus is gone. */
export function rescueFocus(): void {
  if (document.activeElement === document.body)
    document.querySelector<HTMLElement>('main [contenteditable="true"]')?.focus({ preventScroll: true })
}

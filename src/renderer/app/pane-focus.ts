const CONTROLS = 'button:enabled, input:enabled, textarea:enabled, [tabindex="0"]'
const TYPED_IN = 'input, textarea, [contenteditable]'

function focusIn(area: Element | null | undefined): void {
  const find = (selector: string) => area?.querySelector<HTMLElement>(selector)
  const target = find('[contenteditable="true"]') ?? find('[role=row][aria-current]') ?? find(CONTROLS)
  target?.focus({ preventScroll: true })
}

/** Moves the focus on, or back, through the top bar, the panes, and a banner or a toast if one is showing. */
export function stepPane(by: 1 | -1): void {
  const panes = [...document.querySelectorAll('[data-pane]')].filter((pane) =>
    pane.querySelector(`${CONTROLS}, [contenteditable]`),
  )
  const current = panes.findIndex((pane) => pane.contains(document.activeElement))
  focusIn(panes.at(current < 0 ? Math.min(by, 0) : (current + by) % panes.length))
}

/** The caret if there is a manuscript, else the view's heading. */
function focusView(): void {
  const find = (selector: string) => document.querySelector<HTMLElement>(`main ${selector}`)
  const target = find('[contenteditable="true"]') ?? find('h1[tabindex]')
  target?.focus({ preventScroll: true })
}

/** Goes back to the middle pane if the control that had the focus is gone. */
export function rescueFocus(): void {
  if (document.activeElement === document.body) focusView()
}

/**
 * For the life of the window. When a button goes with what it removed, the next row takes the focus, or else the view.
 * An Escape that nothing else wants leads back to the view from the bars around it.
 */
export function keepFocus(): void {
  let held: { control: Element; neighbours: (Element | null | undefined)[] } | undefined
  // No event tells of a removal, but what is removed loses its size.
  const removals = new ResizeObserver(() => {
    if (!held || held.control.isConnected) return
    const { neighbours } = held
    // A closing menu or dialog hands the focus back within a frame.
    requestAnimationFrame(() =>
      setTimeout(() => {
        if (document.activeElement === document.body) focusIn(neighbours.find((row) => row?.isConnected))
        rescueFocus()
      }),
    )
  })
  addEventListener('focusin', ({ target }) => {
    removals.disconnect()
    // Words meant for a field that a co-writer has just removed must not land elsewhere.
    if (!(target instanceof Element) || target.matches(TYPED_IN)) return
    const row = target.closest('li')
    held = { control: target, neighbours: [row?.nextElementSibling, row?.previousElementSibling] }
    removals.observe(target)
  })
  addEventListener('keydown', (event) => {
    if (event.key !== 'Escape' || event.defaultPrevented || event.isComposing) return
    if (event.target === document.activeElement && document.activeElement?.closest('[data-pane]:not(main)')) focusView()
  })
}

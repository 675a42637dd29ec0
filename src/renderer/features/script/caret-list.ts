import { keyCaps } from '@core/commands/keys'
import type { EditorView } from 'prosemirror-view'
import { IS_MAC } from '../../data/commands'
import { localeStore } from '../../data/locale'
import floating from '../../ui/floating.module.css'
import styles from './script.module.css'

export interface CaretListContent {
  label: string
  options: { text: string; keys?: string }[]
  /** The option that Enter takes, or -1. */
  active: number
  /** The position that the list hangs from. */
  at: number
  /** `key` is what chose the option. A click counts as Tab. */
  choose(index: number, key: 'Enter' | 'Tab'): void
}

const GAP = 6
const LIST_ID = 'caret-list'

/** A list under the caret that leaves the focus in the text. It changes with each key, so it is drawn without React. */
export class CaretList {
  content: CaretListContent | undefined
  readonly #view: EditorView
  readonly #element = document.createElement('div')

  constructor(view: EditorView) {
    this.#view = view
    Object.assign(this.#element, { id: LIST_ID, role: 'listbox', popover: 'manual', tabIndex: -1 })
    this.#element.className = `${floating.surface} ${floating.list} ${styles.caretList}`
    this.#element.addEventListener('mousedown', (event) => event.preventDefault())
  }

  show(content: CaretListContent): void {
    const wasOpen = this.content !== undefined
    this.content = content
    this.#element.ariaLabel = content.label
    this.#element.replaceChildren(...content.options.map((option, index) => this.#option(option, index)))
    if (!wasOpen) {
      document.body.append(this.#element)
      this.#element.showPopover()
      this.#view.dom.setAttribute('aria-controls', LIST_ID)
      addEventListener('scroll', this.#place, true)
    }
    this.#place()
    this.#activate(content.active)
  }

  hide(): void {
    if (!this.content) return
    this.content = undefined
    this.#element.remove()
    for (const name of ['aria-controls', 'aria-activedescendant']) this.#view.dom.removeAttribute(name)
    removeEventListener('scroll', this.#place, true)
  }

  /** Says whether the key was the list's. */
  handleKey({ key, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
    const { content } = this
    if (!content || shiftKey || ctrlKey || metaKey || altKey) return false
    const { length } = content.options
    if (key === 'Escape') this.hide()
    else if (key === 'ArrowDown') this.#activate((content.active + 1) % length)
    else if (key === 'ArrowUp') this.#activate((Math.max(content.active, 0) + length - 1) % length)
    else if ((key === 'Enter' || key === 'Tab') && content.active >= 0) this.#choose(content.active, key)
    else return false
    return true
  }

  #choose(index: number, key: 'Enter' | 'Tab'): void {
    const { content } = this
    this.hide()
    content?.choose(index, key)
  }

  #option({ text, keys }: CaretListContent['options'][number], index: number): HTMLElement {
    const option = Object.assign(document.createElement('div'), {
      id: `${LIST_ID}-${index}`,
      role: 'option',
      className: floating.item,
    })
    option.append(Object.assign(document.createElement('span'), { className: floating.label, textContent: text }))
    if (keys) {
      const textContent = keyCaps(keys, IS_MAC, localeStore.get()).join(IS_MAC ? '' : '+')
      option.append(Object.assign(document.createElement('kbd'), { textContent, ariaHidden: 'true' }))
    }
    option.addEventListener('click', () => this.#choose(index, 'Tab'))
    return option
  }

  #activate(active: number): void {
    this.content!.active = active
    for (const [index, option] of [...this.#element.children].entries()) {
      option.toggleAttribute('data-focused', index === active)
      option.ariaSelected = `${index === active}`
    }
    const option = this.#element.children[active]
    option?.scrollIntoView({ block: 'nearest' })
    if (option) this.#view.dom.setAttribute('aria-activedescendant', option.id)
    else this.#view.dom.removeAttribute('aria-activedescendant')
  }

  readonly #place = (): void => {
    const { left, top, bottom } = this.#view.coordsAtPos(Math.min(this.content!.at, this.#view.state.doc.content.size))
    const { style, offsetWidth, offsetHeight } = this.#element
    const fitsBelow = bottom + GAP + offsetHeight < innerHeight
    style.left = `${Math.min(left - 12, innerWidth - offsetWidth - GAP)}px`
    style.top = `${fitsBelow ? bottom + GAP : Math.max(GAP, top - GAP - offsetHeight)}px`
  }
}

import type { Catalogue } from '../message'

/** As they are printed on a PC keyboard, by their name in an accelerator. */
export const keyNames: Catalogue = {
  Shift: { en: 'Shift', fr: 'Maj', es: 'Mayús', ko: 'Shift', zh: 'Shift' },
  Enter: { en: 'Enter', fr: 'Entrée', es: 'Intro', ko: 'Enter', zh: 'Enter' },
  PageUp: { en: 'Page Up', fr: 'Page préc.', es: 'Re Pág', ko: 'Page Up', zh: 'Page Up' },
  PageDown: { en: 'Page Down', fr: 'Page suiv.', es: 'Av Pág', ko: 'Page Down', zh: 'Page Down' },
}

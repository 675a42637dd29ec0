import { useLocale } from '../../data/locale'

/** Writes US dollars, with the fractions of a cent that a price may have. */
export function useDollars(): (dollars: number) => string {
  const locale = useLocale()
  return (dollars) => dollars.toLocaleString(locale, { style: 'currency', currency: 'USD', maximumFractionDigits: 5 })
}

export const PRICE_FIELD = { minValue: 0, maxValue: 1000, formatOptions: { maximumFractionDigits: 5 } }

import { oneLine } from '@core/document/one-line'
import { Pen } from './pen'
import { COURIER_PRIME } from './typefaces'

const SIZE = 72

/** Gives a function that writes `text` faintly across the current page, or does nothing without a text. */
export function watermarker(document: PDFKit.PDFDocument, text: string | undefined): () => void {
  const runs = [{ text: oneLine(text ?? '') }]
  if (!runs[0]!.text) return () => {}
  const pen = new Pen(document, { typeface: COURIER_PRIME, size: SIZE })
  const length = pen.widthOf(runs)
  return () => {
    const { width, height } = document.page
    document.save().fillOpacity(0.12)
    document.translate(width / 2, height / 2).rotate((-Math.atan2(height, width) * 180) / Math.PI)
    document.scale(Math.min(1.25, (0.72 * Math.hypot(width, height)) / length))
    // Marked as no part of the text, so that screen readers pass over it.
    document.addContent('/Artifact <</Type /Pagination /Subtype /Watermark>> BDC')
    pen.draw(runs, -length / 2, SIZE / 4)
    document.addContent('EMC').restore()
  }
}

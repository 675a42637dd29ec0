import { Plugin } from 'prosemirror-state'
import { ReplaceStep } from 'prosemirror-transform'
import { FROM_DOCUMENT } from './identity'
import { schema } from './schema'

const { author } = schema.marks

/** What the writer types is the writer's, also in the middle of an AI app's sentence. */
export function ownTyping(): Plugin {
  return new Plugin({
    appendTransaction(transactions, _before, state) {
      const { tr } = state
      transactions.forEach((typed, order) => {
        if (typed.getMeta(FROM_DOCUMENT) || typed.getMeta('uiEvent') === 'drop') return
        typed.steps.forEach((step, index) => {
          if (!(step instanceof ReplaceStep) || !step.slice.content.content.some((node) => author.isInSet(node.marks)))
            return
          const later = [typed.mapping.slice(index + 1), ...transactions.slice(order + 1).map((next) => next.mapping)]
          const map = (pos: number, side: number) => later.reduce((at, mapping) => mapping.map(at, side), pos)
          tr.removeMark(map(step.from, 1), map(step.from + step.slice.size, -1), author)
        })
      })
      // Set ahead of the key, since taking a mark off text that is being composed would end the composition.
      const marks = state.storedMarks ?? tr.selection.$from.marks()
      if (tr.selection.empty && author.isInSet(marks)) tr.setStoredMarks(author.removeFromSet(marks))
      return tr.docChanged || tr.storedMarksSet ? tr : null
    },
  })
}

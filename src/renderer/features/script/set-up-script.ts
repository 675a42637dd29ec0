import { COMMANDS } from '@core/commands/table'
import { plainBlock, SCRIPT_KINDS, type BlockContent, type ScriptKind } from '@core/document/block'
import { printedText } from '@core/document/runs'
import { parseFountainBlocks } from '@core/fountain/parse'
import { writeFountainBlocks } from '@core/fountain/write'
import { editorMessages as m } from '@core/i18n/messages/editor'
import { elementNames } from '@core/i18n/messages/element-names'
import { translate } from '@core/i18n/translate'
import { keymap } from 'prosemirror-keymap'
import { Plugin, type Command } from 'prosemirror-state'
import { offerCommand } from '../../data/commands'
import { localeStore } from '../../data/locale'
import { getPreferences } from '../../data/preferences'
import { clipboard } from '../../editor/clipboard'
import type { Editor } from '../../editor/editor'
import { Autocomplete } from './autocomplete'
import { drawElementName, drawFormats } from './block-looks'
import { caretInSight } from './caret-in-sight'
import { CaretList } from './caret-list'
import { setElement } from './elements'
import { dropEmptyBrackets, enter, shiftTab, tab } from './flow'
import { typingRules } from './typing-rules'

const MENU_ORDER = Object.keys(elementNames) as ScriptKind[]

/** Lines are Fountain. Part of a line goes in as it stands, with its spaces and asterisks. */
function readPasted(text: string): BlockContent[] {
  const blocks = parseFountainBlocks(text)
  if (/[\r\n]/.test(text) || !text) return blocks
  const [only] = blocks
  return [plainBlock(only && printedText(only) === text.trim() ? only.kind : 'action', text)]
}

const fountainClipboard = () =>
  clipboard({
    kinds: SCRIPT_KINDS,
    write: writeFountainBlocks,
    read: readPasted,
    keepsKind: (pasted, into) => into === 'action' && pasted.kind !== 'dialogue',
  })

function openElementMenu(editor: Editor, list: CaretList): true {
  const { kind, runs } = editor.currentBlock
  const locale = localeStore.get()
  list.show({
    label: translate(locale, m.element),
    options: MENU_ORDER.map((one) => ({
      text: translate(locale, elementNames[one]),
      keys: COMMANDS[`element.${one}`].keys,
    })),
    // After an empty line of action a new scene is likeliest, and after any other empty line, action.
    active: MENU_ORDER.indexOf(runs.length > 0 ? (kind as ScriptKind) : kind === 'action' ? 'scene_heading' : 'action'),
    at: editor.state.selection.head,
    choose: (index) => editor.run(setElement(MENU_ORDER[index]!)),
  })
  return true
}

/** Makes an editor a screenplay editor. */
export function setUpScript(editor: Editor): void {
  const list = new CaretList(editor.view)
  const onEnter: Command = (state, dispatch) =>
    enter(getPreferences().afterDialogue)(state, dispatch) || openElementMenu(editor, list)
  const listKeys = new Plugin({
    props: {
      handleKeyDown(_view, event) {
        // Tab in an empty cue leads to a transition, whoever is on offer.
        const isPassingThrough =
          event.key === 'Tab' && editor.currentBlock.kind === 'character' && editor.currentBlock.runs.length === 0
        return !isPassingThrough && list.handleKey(event)
      },
      handleDOMEvents: { blur: () => list.hide(), compositionstart: () => list.hide() },
    },
  })
  editor.addPlugin(
    listKeys,
    keymap({ Enter: onEnter, Tab: tab, 'Shift-Tab': shiftTab, Backspace: dropEmptyBrackets }),
    typingRules(editor),
    fountainClipboard(),
    caretInSight(editor),
  )
  new Autocomplete(editor, list, onEnter)
  drawFormats(editor)
  drawElementName(editor)
  editor.onDestroy(() => list.hide())

  const chooseElement = () => {
    editor.focus()
    openElementMenu(editor, list)
  }
  let withdraw: (() => void) | undefined
  const followRole = () => {
    withdraw?.()
    withdraw = editor.readOnly ? undefined : offerCommand('script.chooseElement', chooseElement)
  }
  followRole()
  editor.onDestroy(editor.link.readOnly.subscribe(followRole))
  editor.onDestroy(() => withdraw?.())
}

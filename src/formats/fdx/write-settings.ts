import type { Screenplay } from '@core/document/manuscript'
import { continuedSuffix, MORE } from '@core/layout/continued'
import { showsSceneNumbers } from '@core/layout/margins'
import { elementMetrics, pageMetrics } from '@core/layout/metrics'
import { childOf, xml, type Xml } from '../plumbing/xml'
import { ELEMENT_NAMES, type ElementKind } from '../script/element-names'
import { compact } from '../script/formats'
import { writeFormat, yesOrNo } from './values'

const FONT = { Font: 'Courier Final Draft', Size: '12' }
const AFTER_RETURN: Partial<Record<ElementKind, ElementKind>> = {
  general: 'general',
  character: 'dialogue',
  parenthetical: 'dialogue',
  transition: 'scene_heading',
  act_start: 'scene_heading',
  act_end: 'act_start',
}
const PAGINATE_AS: Partial<Record<ElementKind, ElementKind>> = {
  shot: 'scene_heading',
  cast_list: 'action',
  act_start: 'general',
  act_end: 'general',
  lyrics: 'dialogue',
}

/** Our settings, laid over those of the FDX that the script came from. `hiddenTypes` are the outline types in use. */
export function writeSettings(screenplay: Screenplay, hiddenTypes: Iterable<string>): Xml[] {
  const { settings, production } = screenplay
  const { width, height, top, room } = pageMetrics(settings)
  const numbers = yesOrNo(showsSceneNumbers(screenplay))
  const kept = keptSettings(settings?.foreign?.fdx)
  const own = [
    xml('PageLayout', { TopMargin: String(top), BottomMargin: String(Math.round((height - top - room) * 100) / 100) }, [
      xml('PageSize', { Width: (width / 72).toFixed(2), Height: (height / 72).toFixed(2) }),
    ]),
    ...Object.keys(ELEMENT_NAMES).map((kind) => elementSettings(kind as ElementKind, screenplay)),
    xml('MoresAndContinueds', {}, [
      xml('DialogueBreaks', { AutomaticCharacterContinueds: yesOrNo(settings?.autoContinued !== false) }),
    ]),
    xml('SceneNumberOptions', {
      ShowNumbersOnLeft: numbers,
      ShowNumbersOnRight: numbers,
      ScenaloomLocked: yesOrNo(production?.scenesLocked === true),
      ScenaloomPrefix: yesOrNo(production?.prefixNumbers === true),
    }),
  ]
  const merged = new Map<string, Xml>()
  for (const node of [...defaults(hiddenTypes), ...kept, ...own]) {
    const key = `${node.name} ${node.attrs.Type?.toLowerCase()}`
    const earlier = merged.get(key)
    merged.set(key, earlier && node.name !== 'HeaderAndFooter' ? overlay(earlier, node) : node)
  }
  return [...merged.values()]
}

function elementSettings(kind: ElementKind, { settings }: Screenplay): Xml {
  const metrics = elementMetrics({ kind }, settings)
  const style = [
    metrics.bold && 'Bold',
    metrics.italic && 'Italic',
    metrics.underline && 'Underline',
    metrics.capitals && 'AllCaps',
  ]
  return xml('ElementSettings', { Type: ELEMENT_NAMES[kind] }, [
    xml('FontSpec', { Style: style.filter(Boolean).join('+') }),
    xml('ParagraphSpec', writeFormat(metrics)),
  ])
}

function defaults(hiddenTypes: Iterable<string>): Xml[] {
  const pageNumber = xml('Paragraph', { Alignment: 'Right', LeftIndent: '1.25', RightIndent: '-1.25' }, [
    xml('DynamicLabel', { Type: 'Page #' }),
    xml('Text', {}, ['.']),
  ])
  return [
    xml('HeaderAndFooter', { HeaderVisible: 'Yes', HeaderFirstPage: 'No', FooterVisible: 'No', StartingPage: '1' }, [
      xml('Header', {}, [pageNumber]),
    ]),
    xml('PageLayout', {
      HeaderMargin: '36',
      FooterMargin: '36',
      BreakDialogueAndActionAtSentences: 'Yes',
      DocumentLeading: 'Normal',
    }),
    ...Object.entries(ELEMENT_NAMES).map(([kind, Type]) =>
      xml('ElementSettings', { Type }, [
        xml('FontSpec', FONT),
        xml('ParagraphSpec', { Leading: 'Regular' }),
        xml('Behavior', {
          PaginateAs: ELEMENT_NAMES[PAGINATE_AS[kind as ElementKind] ?? (kind as ElementKind)],
          ReturnKey: ELEMENT_NAMES[AFTER_RETURN[kind as ElementKind] ?? 'action'],
        }),
      ]),
    ),
    ...[...hiddenTypes].map((Type) =>
      xml('ElementSettings', { Type }, [
        xml('FontSpec', { Font: 'Arial', Size: '12', Style: 'HiddenText' }),
        xml('ParagraphSpec', { LeftIndent: '0.88', RightIndent: '7.50', SpaceBefore: '12' }),
        xml('Behavior', { PaginateAs: Type === 'Summary' ? 'Outline Body' : 'Outline' }),
      ]),
    ),
    xml('MoresAndContinueds', {}, [
      xml('DialogueBreaks', {
        BottomOfPage: 'Yes',
        TopOfNext: 'Yes',
        DialogueBottom: MORE,
        DialogueTop: continuedSuffix('').trim(),
      }),
    ]),
    xml('SceneNumberOptions', { LeftLocation: '0.75', RightLocation: '7.38', NumberScheme: '1A' }),
  ]
}

/** Attributes of `over` win, and so do those of its children over children of the same name. */
function overlay(under: Xml, over: Xml): Xml {
  const children = under.children.map((inner) => {
    const match = typeof inner !== 'string' && childOf(over, inner.name)
    return match ? overlay(inner as Xml, match) : inner
  })
  const added = over.children.filter((inner) => typeof inner === 'string' || !childOf(under, inner.name))
  return xml(under.name, { ...under.attrs, ...compact(over.attrs) }, [...children, ...added])
}

/** They are part of a shared document, so nothing is assumed of them. */
function keptSettings(json: string | undefined): Xml[] {
  const isXml = (node: Partial<Xml> | null): boolean =>
    typeof node?.name === 'string' &&
    Object.values(node.attrs!).every((value) => typeof value === 'string') &&
    node.children!.every((inner) => typeof inner === 'string' || isXml(inner))
  try {
    return (JSON.parse(json ?? '[]') as Xml[]).filter(isXml)
  } catch {
    return []
  }
}

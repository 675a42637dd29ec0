import { expect, test } from 'vitest'
import { plainBlock } from '@core/document/block'
import { outline } from '@core/fountain/testing/outline'
import { corpus, readCorpus, readScript, zipOf } from '../testing/files'

test('numbers, synopses, notes, brackets, emphasis and dual dialogue', async () => {
  const document = `<document><paragraphs>
    <para sceneNumber="4" synopsis="A race."><style baseStyleName="Scene Heading"/><text>INT. HALL</text></para>
    <para><style basestyle="Character" dualdialogue="1"/><text>UMA</text></para>
    <para><style basestyle="Parenthetical"/><text>fast</text></para>
    <para note="Louder?"><style basestyle="Dialogue"/><text italic="1">Left!</text></para>
    <para><style basestyle="Character"/><text>BO</text></para>
  </paragraphs></document>`
  expect((await readScript(zipOf({ 'document.xml': document }), 'race.fadein')).blocks).toEqual([
    plainBlock('scene_heading', 'INT. HALL', { number: '4', summary: 'A race.' }),
    plainBlock('character', 'UMA'),
    plainBlock('parenthetical', '(fast)'),
    {
      kind: 'dialogue',
      runs: [
        { text: 'Left!', marks: { italic: true } },
        { text: 'Louder?', marks: { note: true } },
      ],
    },
    plainBlock('character', 'BO', { dual: true }),
  ])
})

test.skipIf(!corpus)('a real file agrees with the FDX that Fade In exported from it', async () => {
  const [own, exported] = await Promise.all(
    ['fadein', 'fdx'].map((format) => readCorpus(`final-draft/TestFDX-FI.${format}`)),
  )
  expect(outline(own.blocks).join().toUpperCase()).toBe(outline(exported.blocks).join().toUpperCase())
  expect(own.titlePage.fields).toEqual(exported.titlePage.fields)
})

import { expect, test } from 'vitest'
import { spelled } from '@formats/testing/novels'
import { readHtml } from './html'

test.each([
  [
    'Google Docs',
    '<meta charset="utf-8"><b style="font-weight:normal"><p><span style="font-weight:400">a </span><span style="font-weight:700">b</span></p><br></b>',
    ['a <bold>b</>'],
  ],
  [
    'Word',
    '<style>p{}</style><!--StartFragment--><p class=MsoNormal>a\r\n<i style="mso-bidi-font-style:normal">b</i><o:p></o:p><p>&nbsp;</p>',
    ['a <italic>b</>'],
  ],
  [
    'a web page',
    '<h2 style="font-weight:700">a</h2><blockquote><p>b<br> c</p></blockquote><p>* * *<ol start=3><li><p>d</ol>',
    ['## a', '> b\nc', '***', '3. d'],
  ],
  ['an e-book', '<p>a<span epub:type="pagebreak" title="4"/> b<span role="doc-pagebreak">5</span></p>', ['a b']],
])('HTML from %s', (_, html, blocks) => expect(readHtml(html).map(spelled)).toEqual(blocks))

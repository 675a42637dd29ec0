// A Korean particle has one form after a final consonant and another after a vowel: 도윤은, but 서하는.

const PAIRS = [
  ['은', '는'],
  ['을', '를'],
  ['과', '와'],
  ['아', '야'],
  ['이랑', '랑'],
  ['이나', '나'],
  ['이다', '다'],
  ['으로', '로'],
] as const
const RIEUL = 8

/** The final consonant of a name's last syllable: 0 for none, undefined if that is not Hangul. */
function finalOf(name: string): number | undefined {
  const syllable = /[가-힣]$/.exec(name.normalize('NFC'))?.[0]
  return syllable === undefined ? undefined : (syllable.charCodeAt(0) - 0xac00) % 28
}

/** What `rest`, the text right after a name, starts with and must start with once the name is `name`. */
export function particleChange(found: string, name: string, rest: string): readonly [string, string] {
  const [before, after] = [finalOf(found), finalOf(name)]
  if (before === undefined || after === undefined) return ['', '']
  const formAfter = (final: number, [closed, open]: readonly [string, string]) =>
    final === 0 || (final === RIEUL && open === '로') ? open : closed
  const pair = /^[이가](?![가-힣])/.test(rest)
    ? (['이', '가'] as const)
    : PAIRS.find((forms) => rest.startsWith(formAfter(before, forms)))
  if (pair && rest.startsWith(formAfter(before, pair))) return [formAfter(before, pair), formAfter(after, pair)]
  // The familiar 이 of 도윤이가 follows only a consonant.
  return before !== 0 && after === 0 && rest.startsWith('이') ? ['이', ''] : ['', '']
}

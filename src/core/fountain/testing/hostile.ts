/** Repeated, each of these makes a careless parser search the rest of the file again and again. */
export const HOSTILE_PIECES = [
  '[[',
  '[[\n\n',
  '/* ',
  '*a ',
  '*a*_b_',
  '(',
  ' ',
  '\\',
  ']',
  '#',
  '\n',
  '\n  ',
  '\n[[a]]',
  '[[a]] ',
  'A\n',
]

import { expect, test } from 'vitest'
import { linkTo, readLink } from './links'

test('a link leads back to its place', () => {
  for (const place of [
    { projectId: 'p1' },
    { projectId: 'p1', partId: 'e2' },
    { projectId: 'p1', partId: 'e2', blockId: 'b3' },
  ]) {
    expect(readLink(linkTo(place))).toEqual(place)
  }
})

test('the address of a resource is a link too, as is one that a browser ended with a slash', () => {
  expect(readLink('scenaloom://project/p1/chapter/12')).toEqual({ projectId: 'p1', chapter: 12 })
  expect(readLink('scenaloom://project/p1/bible')).toEqual({ projectId: 'p1' })
  expect(readLink('scenaloom://project/p1/')).toEqual({ projectId: 'p1' })
})

test.each(['scenaloom://project/', 'scenaloom://project/p1/delete', 'scenaloom://project/../x', 'https://project/p1'])(
  '%s leads nowhere',
  (link) => expect(readLink(link)).toBeUndefined(),
)

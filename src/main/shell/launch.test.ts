import { expect, test } from 'vitest'
import { readLaunch } from './launch'

const start = { cwd: '/desk', startsWithAppPath: true, hasDisplay: true }

test('files become absolute, links stay, and switches and the app’s own folder are no targets', () => {
  const args = [
    '--inspect=0',
    '/app',
    '--no-sandbox',
    'a b.fdx',
    'file:///tmp/%EB%8C%80%EB%B3%B8.fdx',
    'scenaloom://project/x',
  ]
  expect(readLaunch({ ...start, args })).toEqual({
    wantsWindow: true,
    targets: ['/desk/a b.fdx', '/tmp/대본.fdx', 'scenaloom://project/x'],
  })
  expect(readLaunch({ ...start, args: ['a.fdx'], startsWithAppPath: false }).targets).toEqual(['/desk/a.fdx'])
})

test('there is no window in the background or without a display', () => {
  expect(readLaunch({ ...start, args: ['/app', '--background'] }).wantsWindow).toBe(false)
  expect(readLaunch({ ...start, args: ['/app'], hasDisplay: false }).wantsWindow).toBe(false)
})

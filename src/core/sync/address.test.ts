import { expect, test } from 'vitest'
import { parseAddress } from './address'

test.each([
  [' Write.Example.com/ ', 'https://write.example.com', false, undefined],
  ['HTTPS://example.com:443/room/join#abc-def', 'https://example.com/room', false, 'abc-def'],
  ['<http://example.com:4455/join#abc>', 'http://example.com:4455', true, 'abc'],
  ['localhost:4455', 'http://localhost:4455', false, undefined],
  ['http://[::1]:4455', 'http://[::1]:4455', false, undefined],
  ['http://127.0.0.1.example.com', 'http://127.0.0.1.example.com', true, undefined],
])('%s', (text, url, exposed, code) => {
  expect(parseAddress(text)).toEqual({ url, exposed, code })
})

test.each(['', 'ftp://example.com', 'http://localhost@example.com', 'two words'])('%j is no address', (text) => {
  expect(parseAddress(text)).toBeUndefined()
})

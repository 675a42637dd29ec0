import { expect, test } from 'vitest'
import { DEFAULT_PREFERENCES, readPreferences } from './preferences'

test('one spoilt preference costs none of the others', () => {
  expect(readPreferences({ theme: 7, language: 'ko', httpTransport: false, window: {} })).toEqual({
    ...DEFAULT_PREFERENCES,
    language: 'ko',
    httpTransport: false,
  })
})

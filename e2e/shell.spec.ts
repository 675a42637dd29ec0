import { expect, test } from './support/test'

test('the window is sandboxed and stays on its page', async ({ app }) => {
  const page = await app.launch()
  expect(await page.evaluate(() => ['require', 'process', 'scenaloom'].filter((name) => name in window))).toEqual([
    'scenaloom',
  ])
  await app.checkAccessibility()
})

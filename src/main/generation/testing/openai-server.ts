import { pngOf, wavOf } from './media'
import { mockServer } from './mock-server'

export const OPENAI_KEY = 'sk-test-secret-81d4e7'

/** An OpenAI-compatible server. The steps are image, speech and download. */
export function openAiServer() {
  const steps: Record<string, string> = {
    '/v1/images/generations': 'image',
    '/v1/audio/speech': 'speech',
    '/file': 'download',
  }
  return mockServer(
    (_method, path) => steps[path] ?? 'unknown',
    ({ step, headers, body }) => {
      const refuse = (status: number, message: string) => ({ status, json: { error: { message } } })
      if (step === 'download') return { bytes: pngOf(96, 64) }
      if (headers.authorization !== `Bearer ${OPENAI_KEY}`)
        return refuse(401, `Incorrect API key: ${headers.authorization}`)
      if (step === 'image') return { json: { data: [{ b64_json: pngOf(96, 64).toString('base64') }] } }
      if (step !== 'speech') return refuse(404, 'Unknown path')
      return body.input.length > 4096
        ? refuse(400, 'Input too long')
        : { bytes: wavOf(Math.min(1, body.input.length / 100)) }
    },
  )
}

import { z } from 'zod'
import { download, jsonOf, refusalOf, submit } from './http'
import type { Model } from './models'
import { Trouble, type Provider } from './provider'

const imagesSchema = z.object({
  data: z.array(z.object({ b64_json: z.string().nullish(), url: z.string().nullish() })),
})

/** What the writer need not spell out when naming a model of such a server. */
export const OPENAI_MODELS = {
  image: {
    provider: 'openai',
    kinds: ['character_portrait', 'location_image', 'prop_image', 'storyboard_frame'],
    unit: 'image',
    aspectRatios: ['3:2', '1:1', '2:3'],
    input: { prompt: '$prompt', size: '$size', n: 1 },
  },
  speech: {
    provider: 'openai',
    kinds: ['table_read'],
    unit: '1000 characters',
    input: { input: '$text', voice: '$voice', response_format: 'wav' },
  },
} satisfies Record<string, Partial<Model>>

/** Any OpenAI-compatible server. It answers with the result, so there is nothing to follow or to cancel. */
export function openAiProvider(address: string, key: string | undefined): Provider {
  const base = /\/v\d/.test(new URL(address).pathname) ? address : `${address}/v1`
  const headers: Record<string, string> = key ? { Authorization: `Bearer ${key}` } : {}
  return {
    async send(model, input, signal) {
      const isSpeech = 'voice' in input
      const path = isSpeech ? 'audio/speech' : 'images/generations'
      const reply = await submit(`${base}/${path}`, headers, { model, ...input }, signal)
      if (!reply.ok) throw refusalOf(reply, key, reply.status >= 500)
      if (!reply.bytes) throw new Trouble('maybe billed', 'brokenDownload')
      if (isSpeech) return { bytes: reply.bytes }
      const [image] = jsonOf(reply, imagesSchema)?.data ?? []
      if (image?.b64_json) return { bytes: Buffer.from(image.b64_json, 'base64') }
      if (!image?.url) throw new Trouble('maybe billed', 'badResult')
      // The link is not stored, so it is tried again here or never.
      const fetchImage = () => download(image.url!, address, signal)
      return { bytes: await fetchImage().catch(fetchImage).catch(fetchImage) }
    },
  }
}

import { z } from 'zod'

/** Spread into a tool's output. MCP sends these as image content beside the result, not inside it. `data` is base64. */
export const imageOutput = { images: z.array(z.object({ mimeType: z.string(), data: z.string() })).optional() }

export type WithImages = z.output<z.ZodObject<typeof imageOutput>>

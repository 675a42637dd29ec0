import { z } from 'zod'

// Arguments that many operations share.

export const projectId = z.string()
export const episodeId = z.string().optional().describe('Default: the first episode')
export const requestId = z.string().min(1).max(200).describe('A new unique string. Repeat it only to retry this call')
export const title = z.string().trim().min(1).max(300)
export const nothing = z.object({})

import { z } from 'zod'
import { PROSE_KINDS, SCRIPT_KINDS } from '../document/block'
import type { Contracts } from './contract'
import { nothing, projectId } from './fields'

const lostText = z.object({
  id: z.string(),
  blockId: z.string(),
  kind: z.enum([...SCRIPT_KINDS, ...PROSE_KINDS]),
  previousId: z.string().nullable(),
  pieces: z.array(z.object({ before: z.string(), text: z.string(), after: z.string() })).min(1),
})
const oneOffer = z.object({ project_id: projectId, id: z.string() })

/** Subject `recovered`. What is offered belongs to this device, so even a viewer may keep or dismiss it. */
export const recoveredContracts = {
  /** A window tells of words that it typed and that were gone before main had them. */
  keep_recovered_text: {
    input: z.object({ project_id: projectId, part_id: z.string(), lost: z.array(lostText) }),
    output: nothing,
    scope: 'projects:read',
    effect: 'write',
  },
  list_recovered_text: {
    input: z.object({ project_id: projectId }),
    output: z.object({ offers: z.array(lostText.extend({ part_id: z.string() })) }),
    scope: 'projects:read',
    effect: 'read',
  },
  put_back_recovered_text: {
    input: oneOffer,
    output: z.object({ part_id: z.string(), block_id: z.string() }),
    scope: 'scripts:write',
    effect: 'write',
  },
  dismiss_recovered_text: {
    input: oneOffer.extend({ dismissed: z.boolean() }),
    output: nothing,
    scope: 'projects:read',
    effect: 'write',
  },
} satisfies Contracts

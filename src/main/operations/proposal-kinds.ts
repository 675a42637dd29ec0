import { novelProposal } from './novel-edits'
import { scriptProposal } from './script-edits'

/** Every kind of proposal, by the name that it is stored under. */
export const PROPOSAL_KINDS = { script: scriptProposal, novel: novelProposal }

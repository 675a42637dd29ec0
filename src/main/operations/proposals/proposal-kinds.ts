import { entityProposal } from './entity-updates'
import { novelProposal } from './novel-edits'
import { projectProposal } from './project-edits'
import { scriptProposal } from './script-edits'

/** Every kind of proposal, by the name that it is stored under. */
export const PROPOSAL_KINDS = {
  script: scriptProposal,
  novel: novelProposal,
  project: projectProposal,
  entity: entityProposal,
}

import type { GenerationRequest } from '@core/protocol/generations'
import { Store } from '../../data/store'

/** What the Generate dialog is open for. A retry brings its prompt, model and options. */
export const generateRequest = new Store<GenerationRequest | undefined>(undefined)

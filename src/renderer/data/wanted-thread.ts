import { Store } from './store'

/** The id of a comment thread to go to, anywhere in the open project. The comments feature takes the request. */
export const wantedThread = new Store<string | undefined>(undefined)

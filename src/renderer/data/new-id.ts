import { idMaker } from '@core/document/ids'

export const newId = idMaker(Math.random)

/**
 * Every tool needs a row in some file of access-rows/: a function that gives arguments with which the call succeeds.
 * It gets `{ world, app, script, novel }`: the test runtime, a client with full access for making whatever ids it
 * needs, and the ids of a series and a novel. The test then takes each kind of access away in turn.
 */

/** In the title and the text of both projects. Put it in whatever else a row makes. */
export const SECRET = 'Zanzibar'

/** For a tool that names no project: it may answer, but with nothing from a project that is closed to the app. */
export const listing = (row) => Object.assign(row, { reach: 'listing' })

/** For a tool that touches no existing project. */
export const unbound = (row) => Object.assign(row, { reach: 'unbound' })

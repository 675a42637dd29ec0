#!/usr/bin/env node
// The `scenaloom` command. The server and the command line meet only here, and each run loads one of them.
const entries = import.meta.glob('./{cli,server}/index.ts')
// The server needs node:sqlite. On a Node without it, the command line runs this again on Electron's.
const isServer = process.argv[2] === 'server' && process.getBuiltinModule('node:sqlite') !== undefined
await entries[isServer ? './server/index.ts' : './cli/index.ts']?.()

export {}

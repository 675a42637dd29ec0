#!/usr/bin/env node
// The `scenaloom` command. The server and the command line meet only here, and each run loads one of them.
const entries = import.meta.glob('./{cli,server}/index.ts')
await entries[process.argv[2] === 'server' ? './server/index.ts' : './cli/index.ts']?.()

export {}

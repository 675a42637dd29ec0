#!/usr/bin/env node
// The `scenaloom` command. The server and the command line meet only here, and each run loads one of them.
// The server needs node:sqlite. On a Node without it, the command line runs this again on Electron's.
const isServer = process.argv[2] === 'server' && process.getBuiltinModule('node:sqlite') !== undefined
void (isServer ? import('./server/index') : import('./cli/index'))

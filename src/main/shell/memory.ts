import { setFlagsFromString } from 'node:v8'
import { app } from 'electron'

/** Keeps what the command line gave for the same switch. */
function addToSwitch(name: string, value: string, separator = ','): void {
  app.commandLine.appendSwitch(name, [value, app.commandLine.getSwitchValue(name)].filter(Boolean).join(separator))
}

/** Must run before the app is ready. */
export function tuneMemory(): void {
  // V8's own growth collects the window's whole heap every hundred keys or so in a long script.
  addToSwitch('js-flags', '--heap-growing-percent=100', ' ')
  // Opening a document makes a young generation grow, and it then stays large and nearly empty.
  addToSwitch('js-flags', '--max-semi-space-size=4', ' ')
  // Main's heap is already made, so it can only be kept from growing. The second flag is for worker threads.
  setFlagsFromString('--semi-space-growth-factor=1 --min-semi-space-size=16')
  // Compacting main's heap would stop it for up to 100 ms while long scripts are loaded.
  setFlagsFromString('--no-compact')
  // The window's threads would keep some 4 MB that they have freed.
  addToSwitch('disable-features', 'PartitionAllocLargeThreadCacheSize')
  // Chromium's network service never reaches a network here, so a process of its own would protect nothing.
  addToSwitch('enable-features', 'NetworkServiceInProcess2')
}

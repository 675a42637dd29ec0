import { contextBridge, ipcRenderer, webUtils } from 'electron'
import type { AppEvent } from '@core/protocol/events'
import { IPC_CHANNEL, type WindowBridge } from '@core/protocol/window-bridge'

const listeners = new Set<(event: AppEvent) => void>()

ipcRenderer.on(IPC_CHANNEL, (_, event: AppEvent) => {
  for (const listener of listeners) listener(event)
})

const bridge: WindowBridge = {
  call: (name, input) => ipcRenderer.invoke(IPC_CHANNEL, name, input),
  pathOf: (file) => webUtils.getPathForFile(file as File),
  subscribe(listener) {
    listeners.add(listener)
    return () => void listeners.delete(listener)
  },
}
contextBridge.exposeInMainWorld('scenaloom', bridge)

window.addEventListener('message', ({ source, data, ports }: MessageEvent<{ type?: string } | null>) => {
  if (source === window && data?.type === 'open-document') ipcRenderer.postMessage(IPC_CHANNEL, data, [...ports])
})

// Its first use waits for main, which is about to be busy loading its code.
if (origin !== 'null') localStorage.key(0)

import { ipcMain, type IpcMainEvent, type IpcMainInvokeEvent } from 'electron'
import { IPC_CHANNEL, type DocumentRequest } from '@core/protocol/window-bridge'
import type { Runtime } from '../runtime'
import { isOwnUrl } from './pages'
import type { MainWindow } from './window'

/** The only way from the page into main. It serves the top frame of our own window, on our own page. */
export function listenToWindow(window: MainWindow, started: Promise<Runtime>): void {
  const isTrusted = ({ sender, senderFrame }: IpcMainEvent | IpcMainInvokeEvent) =>
    sender === window.current?.webContents && senderFrame?.parent === null && isOwnUrl(senderFrame.url)

  ipcMain.handle(IPC_CHANNEL, (event, name: unknown, input: unknown) => {
    if (!isTrusted(event) || typeof name !== 'string') throw new Error('Refused.')
    return started.then((runtime) => runtime.run(name, input, { kind: 'window' }))
  })

  ipcMain.on(IPC_CHANNEL, (event, request: Partial<DocumentRequest> | undefined) => {
    const [port] = event.ports
    const { projectId, documentId } = request ?? {}
    if (port && isTrusted(event) && typeof projectId === 'string' && typeof documentId === 'string') {
      void started.then((runtime) => runtime.attachPort({ projectId, documentId }, port))
    } else port?.close()
  })
}

// Draws resources/icon.png from icon.svg. Run it with Electron: npx electron scripts/render-icon.js
import { readFileSync, writeFileSync } from 'node:fs'
import { app, BrowserWindow } from 'electron'

const draw = async (svg) => {
  const image = new Image(1024, 1024)
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`
  await image.decode()
  const canvas = Object.assign(document.createElement('canvas'), { width: 1024, height: 1024 })
  canvas.getContext('2d').drawImage(image, 0, 0, 1024, 1024)
  return canvas.toDataURL().split(',')[1]
}

void app.whenReady().then(async () => {
  const { webContents } = new BrowserWindow({ show: false })
  await webContents.loadURL('about:blank')
  const svg = readFileSync('resources/icon.svg', 'utf8')
  const png = await webContents.executeJavaScript(`(${draw.toString()})(${JSON.stringify(svg)})`)
  writeFileSync('resources/icon.png', png, 'base64')
  app.quit()
})

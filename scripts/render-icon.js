// Draws the icons in resources/ from icon.svg. Run it with Electron: npx electron scripts/render-icon.js
import { readFileSync, writeFileSync } from 'node:fs'
import { app, BrowserWindow } from 'electron'

const draw = async (svg, size) => {
  const image = new Image(size, size)
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`
  await image.decode()
  const canvas = Object.assign(document.createElement('canvas'), { width: size, height: size })
  canvas.getContext('2d').drawImage(image, 0, 0, size, size)
  return canvas.toDataURL().split(',')[1]
}

void app.whenReady().then(async () => {
  const { webContents } = new BrowserWindow({ show: false })
  await webContents.loadURL('about:blank')
  const svg = readFileSync('resources/icon.svg', 'utf8')
  for (const [name, size] of Object.entries({ icon: 1024, 'icon-128': 128 })) {
    const png = await webContents.executeJavaScript(`(${draw.toString()})(${JSON.stringify(svg)}, ${size})`)
    writeFileSync(`resources/${name}.png`, png, 'base64')
  }
  app.quit()
})

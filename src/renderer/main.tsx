import './ui/base.css'
import './ui/fonts.css'
import './ui/tokens.css'
import { createRoot } from 'react-dom/client'
import { App, preloadFirstScreen } from './app/App'
import { connectToMain } from './app/connect'
import { IS_MAC } from './data/commands'

document.documentElement.toggleAttribute('data-mac', IS_MAC)
// Those that index.html fetches. Without them, the first screen would be laid out twice.
const fonts = Promise.allSettled(
  ["1em 'Inter Variable'", "1em 'Courier Prime'", "bold 1em 'Courier Prime'"].map((font) => document.fonts.load(font)),
)
void Promise.all([connectToMain(), preloadFirstScreen(), fonts]).then(() =>
  createRoot(document.getElementById('root')!).render(<App />),
)

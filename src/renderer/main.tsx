import './ui/base.css'
import './ui/fonts.css'
import './ui/tokens.css'
import { createRoot } from 'react-dom/client'
import { App, preloadFirstScreen } from './app/App'
import { connectToMain } from './app/connect'
import { IS_MAC } from './data/commands'

document.documentElement.toggleAttribute('data-mac', IS_MAC)
void Promise.all([connectToMain(), preloadFirstScreen()]).then(() =>
  createRoot(document.getElementById('root')!).render(<App />),
)

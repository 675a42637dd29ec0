import './ui/base.css'
import './ui/fonts.css'
import './ui/tokens.css'
import { createRoot } from 'react-dom/client'
import { App } from './app/App'
import { connectToMain } from './app/connect'

void connectToMain().then(() => createRoot(document.getElementById('root')!).render(<App />))

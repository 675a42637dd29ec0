import { startShell } from './shell/start'

void startShell()

import { settings } from '../ui/settings';
import { startPage } from '../ui/start-page';
import { App } from './app';

void settings.load().then(() => startPage(<App />));

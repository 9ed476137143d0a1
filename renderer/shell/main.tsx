import { startPage } from '../ui/start-page';
import { loadDocuments } from '../ui/stored';
import { App } from './app';
import { loadHallArt } from './hall-art';

void Promise.all([loadDocuments(), loadHallArt()]).then(() => startPage(<App />));

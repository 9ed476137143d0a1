import { loadDocuments } from '../platform/documents';
import { startPage } from '../ui/start-page';
import { App } from './app';
import { loadHallArt } from './hall-art';

void Promise.all([loadDocuments(), loadHallArt()]).then(() => startPage(<App />));

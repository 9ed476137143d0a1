import { startPage } from '../ui/start-page';
import { loadDocuments } from '../ui/stored';
import { App } from './app';

void loadDocuments().then(() => startPage(<App />));

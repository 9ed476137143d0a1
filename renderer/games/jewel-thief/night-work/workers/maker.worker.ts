import { expose } from 'comlink';
import { commissioned } from '../job';

expose(commissioned);

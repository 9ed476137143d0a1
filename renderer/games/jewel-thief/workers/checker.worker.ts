import { expose } from 'comlink';
import { checkWorld } from '../checker/check';

expose(checkWorld);

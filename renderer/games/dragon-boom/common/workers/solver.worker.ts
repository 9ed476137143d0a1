import { expose } from 'comlink';
import { advise } from '../rules/solver';

expose(advise);

import { expose } from 'comlink';
import { adviceFor } from '../advice';

expose(adviceFor);

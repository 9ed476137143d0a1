import { expose } from 'comlink';
import { chooseMove } from '../bots/bot';

expose(chooseMove);

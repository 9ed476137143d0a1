import { expose } from 'comlink';
import { verdictOn } from '../rules/verdict';

expose(verdictOn);

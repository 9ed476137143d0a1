import { expose } from 'comlink';
import { causeOfDefeat } from '../bots/review';
import type { Defeat } from './jobs';

expose(({ climber, foe, slip }: Defeat) => causeOfDefeat(climber, foe, slip));

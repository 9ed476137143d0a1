import { expose } from 'comlink';
import { forecastOf } from '../bots/forecast';
import type { Prospects } from './jobs';

expose(({ climber, foes }: Prospects) => foes.map((foe) => forecastOf(climber, foe)));

import { expose } from 'comlink';
import { forecastOf } from '../bots/forecast';
import type { Prospects } from './jobs';

expose(({ climber, ways }: Prospects) => ways.map((way) => forecastOf(climber, way)));

import { expose } from 'comlink';
import { oddsOf, type Standing } from '../rules/odds';

expose((standings: Standing[]) => standings.map(oddsOf));

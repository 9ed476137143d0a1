import type { FreshDocument } from '../../core/contract';
import type { AscentProgress } from './modes/ascent/schema';
import type { ArenaDocument } from './schema';

export const NO_CLIMBS: AscentProgress = {
  climb: null,
  summaries: [],
  runs: 0,
  wins: 0,
  ranksWon: 0,
  victors: [],
  form: { fighter: 'challenger', rank: 0, seed: '' },
};

export const FRESH_ARENA: FreshDocument<ArenaDocument> = {
  name: 'magicalArena',
  initial: {
    form: {
      a: { name: '', health: '50', strength: '5', attack: '10' },
      b: { name: '', health: '100', strength: '10', attack: '5' },
      seed: '',
    },
    speed: 'normal',
    unfinished: null,
    championsBeaten: 0,
    duelsFought: 0,
    lastFinished: null,
    gauntlet: { facing: 0, points: {} },
    stars: {},
    ascent: NO_CLIMBS,
    unfiledDays: null,
  },
};

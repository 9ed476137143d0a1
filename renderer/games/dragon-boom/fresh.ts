import type { FreshDocument } from '../../core/contract';
import type { Shelf } from './modes/designer/schema';
import type { RoadProgress } from './modes/lantern-road/schema';
import { FRESH_LIVES, type Lives } from './modes/timed/rules/lives';
import type { BoomProgress } from './schema';

export const ROAD_UNTRODDEN: RoadProgress = { stars: {}, attempts: {}, lastBoard: 1 };

export const FRESH_PROGRESS: FreshDocument<BoomProgress> = {
  name: 'dragonBoom',
  initial: {
    knowsTheRule: false,
    lastLevel: 'easy',
    records: { standard: {}, relaxed: {} },
    round: null,
    practice: null,
    road: ROAD_UNTRODDEN,
    unrated: [],
    unfiledDays: null,
    earlierStreak: 0,
  },
};

export const FRESH_SHELF: FreshDocument<Shelf> = {
  name: 'dragonBoomShelf',
  initial: { boards: [] },
};

export const FRESH_LIVES_FILE: FreshDocument<Lives> = {
  name: 'lives',
  initial: FRESH_LIVES,
};

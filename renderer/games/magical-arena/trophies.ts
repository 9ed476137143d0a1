import type { Day } from '../../core/days';
import type { Trophy } from '../../core/trophies';
import { CHAMPIONS } from './common/content/champions';
import { TROPHIES } from './common/content/trophies';
import { FIGHTER_IDS } from './modes/ascent/content/fighters';
import { RANKS } from './modes/ascent/content/tower';
import { fighterOn } from './modes/ascent/rules/daily';
import type { ArenaDocument } from './schema';

/** The earlier champions fall to almost any build. */
const FIRST_HARD_CHAMPION = 3;

export function trophiesProvedBy({ ascent, championsBeaten, stars }: ArenaDocument, daysWon: Day[]): Trophy[] {
  const victors = new Set([...ascent.victors, ...daysWon.map(fighterOn)]);
  return TROPHIES.where({
    rook: ascent.wins + daysWon.length > 0,
    banner: FIGHTER_IDS.every((fighter) => victors.has(fighter)),
    crown: ascent.ranksWon >= RANKS.length,
    scales: Object.entries(stars).some(([place, earned]) => Number(place) >= FIRST_HARD_CHAMPION && earned === 3),
    gauntlet: championsBeaten >= CHAMPIONS.length,
  });
}

import type { Day } from '../../../core/days';
import type { Trophy } from '../../../core/trophies';
import { fighterOn } from '../ascent/daily';
import { kindnessOf } from '../bots/review';
import { CHAMPIONS } from '../content/champions';
import { FIGHTER_IDS } from '../content/fighters';
import { RELICS } from '../content/relics';
import { RANKS } from '../content/tower';
import { GREAT_BLOW, HIGH_FLOOR, RARE_RELICS, TROPHIES } from '../content/trophies';
import type { ArenaDocument } from '../contract';
import type { ClimbEvent, ClimbState } from './climb';

/** The earlier champions fall to almost any build. */
const FIRST_HARD_CHAMPION = 3;

export function trophiesForClimb(event: ClimbEvent, { run }: ClimbState): Trophy[] {
  const { stage, floor, relics } = run;
  return TROPHIES.where({
    horseshoe: (stage.kind === 'spoils' || stage.kind === 'won') && kindnessOf(stage.clash.luck) === 'cruel',
    helm: event.type === 'championFell' && event.healthLost <= 0 && floor + 1 >= HIGH_FLOOR,
    hammer: event.type === 'exchanged' && event.exchange.dealt >= GREAT_BLOW,
    sceptre: relics.filter((relic) => RELICS[relic].isRare).length >= RARE_RELICS,
  });
}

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

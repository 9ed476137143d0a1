import type { Random } from '../../../../../core/random';
import type { HeroClass } from '../../../common/content/rule-sets';
import { chooserOf, chosen } from '../rules/choices';
import { type Fight, fightOf } from '../rules/fight';
import { withFight } from '../rules/moves';
import { encamped } from '../rules/road';
import type { Journey } from '../schema';
import type { Player } from './player';

export type Players = Record<HeroClass, Player>;

/** Plays a fight to its end, and returns how many moves that took. */
export function fightOut(fight: Fight, players: Players, random: Random): number {
  let moves = 0;
  for (; !fight.isOver; moves++) {
    const { turn } = fight;
    if (turn) fight.play(players[turn].deed(fight, random));
    else fight.playMonster();
  }
  return moves;
}

/** Makes every choice up to the next fight. */
export function walkOn(from: Journey, players: Players, random: Random): Journey {
  let journey = from;
  for (let hero = chooserOf(journey); hero; hero = chooserOf(journey)) {
    const { seed: _, ...seen } = journey;
    journey = {
      ...chosen(journey, players[hero].choice(seen, hero, random)).journey,
      movesMade: journey.movesMade + 1,
    };
  }
  return journey;
}

/** The next fight's last moment. */
export function throughAFight(from: Journey, players: Players, random: Random): Journey {
  const journey = walkOn(from, players, random);
  const fight = fightOf(journey, random);
  if (!fight) throw new Error('The road has led to no fight');
  const movesMade = journey.movesMade + fightOut(fight, players, random);
  return withFight({ ...journey, movesMade }, fight);
}

/** A journey's last moment. It keeps no log and takes no snapshots within a fight, which makes it fast enough to search with. */
export function travelled(from: Journey, players: Players, random: Random): Journey {
  let journey = throughAFight(from, players, random);
  while (journey.stage.kind === 'encounter') journey = throughAFight(encamped(journey), players, random);
  return journey;
}

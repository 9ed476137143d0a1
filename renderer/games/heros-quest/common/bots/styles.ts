import { sum } from '../../../../core/lists';
import type { Random } from '../../../../core/random';
import type { HeroClass, RuleSet } from '../content/rule-sets';
import { HeroFight, type Position } from '../rules/hero-fight';
import type { Move } from '../rules/moves';
import { HABITS } from './habits';
import { normalMove } from './normal';

/** A way that a rival might play. */
export type Style = (fight: HeroFight, grudge: HeroClass | null, random: Random) => Move;

/** A move that everybody saw, and the position that it was made in. */
export interface Witnessed {
  position: Position;
  move: Move;
}

export const NORMAL: Style = (fight, _grudge, random) => normalMove(fight, random);

/** How common each is taken to be. Most people hit the leader, and a bot that expected only bots would lose to that. */
const STYLES: [Style, number][] = [
  [NORMAL, 2],
  [HABITS.healthiest, 3],
  [HABITS.weakest, 1],
  [HABITS.revenge, 1],
  [HABITS['lie-low'], 1],
];

/** The chance of a move from somebody whose style would not make it, and from somebody who has no style at all. */
const OUT_OF_STYLE = 0.1;
const UNREADABLE = 0.45;

const isSame = (a: Move, b: Move): boolean =>
  a.type === b.type && ('target' in a && a.target) === ('target' in b && b.target);

export function grudgeOf(hero: HeroClass, past: Witnessed[]): HeroClass | null {
  return past.findLast(({ move }) => move.type === 'attack' && move.target === hero)?.position.turn ?? null;
}

/** Draws styles for a rival, favouring those that explain their moves so far. If none does, all stay as likely as at first. */
export function readerOf(rival: HeroClass, rules: RuleSet, past: Witnessed[], random: Random): () => Style {
  const turns = past.flatMap(({ position, move }, place) =>
    position.turn === rival
      ? { fight: new HeroFight(rules, position), grudge: grudgeOf(rival, past.slice(0, place)), move }
      : [],
  );
  const weighed = STYLES.map(([style, share]) => {
    // Twice, since a style may toss up between two targets.
    const strays = turns.map(({ fight, grudge, move }) =>
      Number(![0, 1].some(() => isSame(style(fight, grudge, random), move))),
    );
    return { style, weight: share * (OUT_OF_STYLE ** sum(strays) + UNREADABLE ** turns.length) };
  });
  return () => random.pickWeighted(weighed, ({ weight }) => weight).style;
}

const TURNS_TO_SUSPECT = 2;

/** Whether a rival has only looked on so far. */
export function isLyingLow(rival: HeroClass, past: Witnessed[]): boolean {
  const turns = past.filter(({ position }) => position.turn === rival);
  return turns.length >= TURNS_TO_SUSPECT && turns.every(({ move }) => move.type !== 'attack');
}

import { Random } from '../../../../../core/random';
import { RULE_SETS } from '../../../common/content/rule-sets';
import type { Frame } from '../../../common/rules/hero-fight';
import { HeroFight, openingPosition } from '../../../common/rules/hero-fight';
import type { Move } from '../../../common/rules/moves';
import { namesOf } from '../../../common/rules/seats';
import type { Setup } from '../schema';

export function firstFrame({ rules, seats, seed }: Setup): Frame {
  const names = namesOf(seats);
  return { number: 0, position: openingPosition(RULE_SETS[rules], names, Random.forStep(seed, 0)), events: [] };
}

/** Null for a move that is refused. */
export function nextFrame({ rules, seed }: Setup, { number, position }: Frame, move: Move): Frame | null {
  const fight = new HeroFight(RULE_SETS[rules], position);
  const events = fight.play(move, Random.forStep(seed, number + 1));
  return events.length > 0 ? { number: number + 1, position: fight.snapshot(), move, events } : null;
}

export function replay(setup: Setup, moves: Move[]): Frame[] {
  let frame = firstFrame(setup);
  const frames = [frame];
  for (const move of moves) {
    const next = nextFrame(setup, frame, move);
    if (!next) break;
    frames.push(next);
    frame = next;
  }
  return frames;
}

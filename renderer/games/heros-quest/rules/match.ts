import { Random } from '../../../core/random';
import { capitalised } from '../../../core/words';
import { CLASSES, type HeroClass, RULE_SETS } from '../content/rule-sets';
import { BOT_LEVELS, type QuestDocument, type Setup } from '../contract';
import { byClass, Fight, openingPosition, type Position } from './fight';
import type { Move, QuestEvent } from './moves';
import { peopleIn } from './seats';

/** A position, and the events that led to it. */
export interface Frame {
  number: number;
  position: Position;
  /** The first frame has none. */
  move?: Move;
  events: QuestEvent[];
}

/** Heroes who would have one name are told apart by their classes. */
export function namesOf(seats: Setup['seats']): Record<HeroClass, string> {
  const given = byClass((hero) => (seats[hero].player === 'person' && seats[hero].name.trim()) || capitalised(hero));
  return byClass((hero) => {
    const isShared = CLASSES.some(
      (other) => other !== hero && given[other].toLowerCase() === given[hero].toLowerCase(),
    );
    return isShared && given[hero] !== capitalised(hero) ? `${given[hero]} the ${capitalised(hero)}` : given[hero];
  });
}

export function firstFrame({ rules, seats, seed }: Setup): Frame {
  const names = namesOf(seats);
  return { number: 0, position: openingPosition(RULE_SETS[rules], names, Random.forStep(seed, 0)), events: [] };
}

/** Null for a move that is refused. */
export function nextFrame({ rules, seed }: Setup, { number, position }: Frame, move: Move): Frame | null {
  const fight = new Fight(RULE_SETS[rules], position);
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

export function withResult(
  results: QuestDocument['results'],
  { seats }: Setup,
  winner: HeroClass,
): QuestDocument['results'] {
  const against = BOT_LEVELS.findLast((level) => CLASSES.some((hero) => seats[hero].player === level)) ?? 'person';
  return peopleIn(seats).reduce((sofar, hero) => {
    const before = sofar.find((each) => each.hero === hero && each.against === against);
    const after = {
      hero,
      against,
      played: (before?.played ?? 0) + 1,
      won: (before?.won ?? 0) + Number(hero === winner),
    } as const;
    return [...sofar.filter((each) => each !== before), after];
  }, results);
}

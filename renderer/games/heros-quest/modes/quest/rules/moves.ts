import { Random } from '../../../../../core/random';
import type { HeroClass } from '../../../common/content/rule-sets';
import type { Dice } from '../../../common/rules/moves';
import type { Journey, Seen } from '../schema';
import { afterChoice, type Choice, choicesOf, chooserOf, type Step } from './choices';
import { type Deed, legalDeeds } from './deeds';
import { type Fight, fightOf } from './fight';
import { changesBetween } from './growth';
import { memoriesOf } from './memories';
import { encamped } from './road';

/** The road's own move: the monster whose turn it is does what it showed, or the party leaves a fight that is won. */
export const ROADS_MOVE = { type: 'go-on' } as const;
export type JourneyMove = Deed | Choice | typeof ROADS_MOVE;

const MOVES_LOGGED = 40;

/** Null once the journey is over. */
export function turnOf(journey: Seen): HeroClass | 'road' | null {
  const fight = chooserOf(journey) ? null : fightOf(journey);
  if (!fight) return chooserOf(journey);
  return journey.stage.kind === 'lost' || fight.victor ? null : (fight.turn ?? 'road');
}

export const victorOf = (journey: Seen): HeroClass | null => fightOf(journey)?.victor ?? null;

export function movesOf(journey: Seen): JourneyMove[] {
  const turn = turnOf(journey);
  if (!turn || turn === 'road') return turn ? [ROADS_MOVE] : [];
  const fight = chooserOf(journey) ? null : fightOf(journey);
  return fight ? legalDeeds(fight, fight.hero) : choicesOf(journey);
}

/** A journey with its fight as that now stands. */
export function withFight(journey: Journey, live: Fight): Journey {
  const { party, fight } = live.snapshot();
  const kind = live.isLast ? 'finale' : live.heroes.length === 0 ? 'lost' : 'encounter';
  return { ...journey, party, stage: { kind, fight } };
}

function made(before: Journey, move: JourneyMove, dice: Dice): Step {
  const fight = chooserOf(before) ? null : fightOf(before, dice);
  if (!fight) return afterChoice(before, move as Choice);
  if (fight.isOver) {
    const journey = encamped(before);
    return { journey, happenings: [{ type: 'camped' }, ...changesBetween(before.party, journey.party)] };
  }
  const happenings = fight.turn ? fight.play(move as Deed) : fight.playMonster();
  return { journey: withFight(before, fight), happenings };
}

/** Takes one of `movesOf(before)`. `hasRevealed` says whether it rolled dice, or showed more of the road. */
export function stepFrom(before: Journey, move: JourneyMove): Step & { hasRevealed: boolean } {
  let random: Random | undefined;
  const dice: Dice = {
    between(least, most) {
      random ??= Random.forStep(before.seed, before.movesMade);
      return random.between(least, most);
    },
  };
  const { journey, happenings } = made(before, move, dice);
  const isFurtherOn = journey.stage.kind !== before.stage.kind && before.stage.kind !== 'boasts';
  return {
    journey: {
      ...journey,
      movesMade: before.movesMade + 1,
      memories: [...before.memories, ...memoriesOf(before, happenings)],
      log: [...before.log.slice(1 - MOVES_LOGGED), happenings],
    },
    happenings,
    hasRevealed: random !== undefined || isFurtherOn,
  };
}

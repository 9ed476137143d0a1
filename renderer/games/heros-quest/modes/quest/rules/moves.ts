import { at } from '../../../../../core/lists';
import { Random } from '../../../../../core/random';
import type { HeroClass } from '../../../common/content/rule-sets';
import { byClass, HeroFight, type Position } from '../../../common/rules/hero-fight';
import type { Dice, FightEvent, Move } from '../../../common/rules/moves';
import { moveText } from '../../../common/rules/moves';
import type { Journey } from '../schema';
import { legalDeeds } from './deeds';
import type { Deed, Happening } from './field';
import { lastRulesOf } from './growth';
import { afterChoice, afterVictory, type Choice, choicesOf, isChoice, leaderOf } from './journey';
import { MonsterFight } from './monster-fight';

/** The monster whose turn it is does what it showed. */
export const MONSTERS_MOVE = { type: 'monster-moves' } as const;
export type JourneyMove = Deed | Choice | Move | typeof MONSTERS_MOVE;

/** A journey as it is seen. The seed would foretell the dice. */
export type Seen = Omit<Journey, 'seed'>;

export interface Step {
  journey: Journey;
  happenings: Happening[];
  /** Those of the last fight. */
  events: FightEvent[];
  /** A won encounter's last moment, which the journey has already left behind. */
  victory?: Journey;
}

/** For looking at an encounter without playing it. */
const NO_DICE: Dice = {
  between() {
    throw new Error('This encounter is only for looking at');
  },
};

export function monsterFightOf(journey: Seen, dice = NO_DICE): MonsterFight | null {
  return 'skirmish' in journey.stage ? new MonsterFight(journey, journey.stage.skirmish, dice) : null;
}

export function positionOf({ party, stage }: Seen): Position {
  const { turn, round, winner } = stage.kind === 'finale' ? stage : { turn: 'ranger' as const, round: 1, winner: null };
  return { heroes: byClass((hero) => party[hero].hero), turn, round, winner };
}

export function lastFightOf(journey: Seen): HeroFight | null {
  return journey.stage.kind === 'finale' ? new HeroFight(lastRulesOf(journey.party), positionOf(journey)) : null;
}

/** Null once the journey is over. */
export function turnOf(journey: Seen): HeroClass | 'monster' | null {
  const { stage } = journey;
  if (stage.kind === 'lost') return null;
  if (stage.kind === 'finale') return stage.winner ? null : stage.turn;
  if (stage.kind === 'camp') return at(stage.waiting, 0);
  return stage.kind === 'encounter' ? (monsterFightOf(journey)?.turn ?? 'monster') : leaderOf(journey);
}

export function movesOf(journey: Seen): JourneyMove[] {
  const turn = turnOf(journey);
  if (!turn || turn === 'monster') return turn ? [MONSTERS_MOVE] : [];
  const fight = monsterFightOf(journey);
  return fight ? legalDeeds(fight) : (lastFightOf(journey)?.legalMoves ?? choicesOf(journey));
}

function afterBlows(before: Journey, fight: MonsterFight, move: Deed | typeof MONSTERS_MOVE): Step {
  const happenings = move.type === 'monster-moves' ? fight.playMonster() : fight.play(move);
  const { party, skirmish } = fight.snapshot();
  const journey: Journey = {
    ...before,
    party,
    stage: { kind: fight.outcome === 'lost' ? 'lost' : 'encounter', skirmish },
  };
  return {
    happenings,
    events: [],
    ...(fight.outcome === 'won' ? { journey: afterVictory(journey), victory: journey } : { journey }),
  };
}

/** Takes one of `movesOf(before)`. */
export function stepFrom(before: Journey, move: JourneyMove): Step {
  const dice = Random.forStep(before.seed, before.movesMade);
  const journey = { ...before, movesMade: before.movesMade + 1 };
  const [fight, lastFight] = [monsterFightOf(journey, dice), lastFightOf(journey)];
  if (isChoice(move)) return { journey: afterChoice(journey, move), happenings: [], events: [] };
  if (fight) return afterBlows(journey, fight, move);
  const blow = lastFight?.legalMoves.find((legal) => moveText(legal) === moveText(move));
  if (!lastFight || !blow) throw new Error(`A refused move was played: ${moveText(move)}`);

  const events = lastFight.play(blow, dice);
  const { heroes, ...moment } = lastFight.snapshot();
  const party = byClass((hero) => ({ ...journey.party[hero], hero: heroes[hero] }));
  return { journey: { ...journey, party, stage: { kind: 'finale', ...moment } }, happenings: [], events };
}

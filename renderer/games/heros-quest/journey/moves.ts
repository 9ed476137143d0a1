import { at } from '../../../core/lists';
import { Random } from '../../../core/random';
import type { HeroClass } from '../content/rule-sets';
import { byClass, Fight, type Position } from '../rules/fight';
import type { Dice, Move, QuestEvent } from '../rules/moves';
import { legalDeeds } from './deeds';
import { Encounter } from './encounter';
import type { Deed, Happening } from './field';
import { lastRulesOf } from './growth';
import { afterChoice, afterVictory, type Choice, choicesOf, leaderOf } from './journey';
import type { Journey } from './stored';

/** The monster whose turn it is does what it showed. */
export const MONSTERS_MOVE = { type: 'monster-moves' } as const;
export type JourneyMove = Deed | Choice | Move | typeof MONSTERS_MOVE;

/** A journey as it is seen. The seed would foretell the dice. */
export type Seen = Omit<Journey, 'seed'>;

export interface Step {
  journey: Journey;
  happenings: Happening[];
  /** Those of the last fight. */
  events: QuestEvent[];
  /** A won encounter's last moment, which the journey has already left behind. */
  victory?: Journey;
}

/** For looking at an encounter without playing it. */
const NO_DICE: Dice = {
  between() {
    throw new Error('This encounter is only for looking at');
  },
};

export function encounterOf(journey: Seen, dice = NO_DICE): Encounter | null {
  return 'skirmish' in journey.stage ? new Encounter(journey, journey.stage.skirmish, dice) : null;
}

export function positionOf({ party, stage }: Seen): Position {
  const { turn, round, winner } = stage.kind === 'finale' ? stage : { turn: 'ranger' as const, round: 1, winner: null };
  return { heroes: byClass((hero) => party[hero].hero), turn, round, winner };
}

export function finaleOf(journey: Seen): Fight | null {
  return journey.stage.kind === 'finale' ? new Fight(lastRulesOf(journey.party), positionOf(journey)) : null;
}

/** Null once the journey is over. */
export function turnOf(journey: Seen): HeroClass | 'monster' | null {
  const { stage } = journey;
  if (stage.kind === 'lost') return null;
  if (stage.kind === 'finale') return stage.winner ? null : stage.turn;
  if (stage.kind === 'camp') return at(stage.waiting, 0);
  return stage.kind === 'encounter' ? (encounterOf(journey)?.turn ?? 'monster') : leaderOf(journey);
}

export function movesOf(journey: Seen): JourneyMove[] {
  const turn = turnOf(journey);
  if (!turn || turn === 'monster') return turn ? [MONSTERS_MOVE] : [];
  const encounter = encounterOf(journey);
  return encounter ? legalDeeds(encounter) : (finaleOf(journey)?.legalMoves ?? choicesOf(journey));
}

/** Tells a move from every other, and is what a script types for it. */
export function moveText(move: JourneyMove): string {
  return 'target' in move ? `${move.type} ${move.target}` : move.type;
}

function afterBlows(before: Journey, encounter: Encounter, move: JourneyMove): Step {
  const happenings = move.type === 'monster-moves' ? encounter.playMonster() : encounter.play(move as Deed);
  const { party, skirmish } = encounter.snapshot();
  const journey: Journey = {
    ...before,
    party,
    stage: { kind: encounter.outcome === 'lost' ? 'lost' : 'encounter', skirmish },
  };
  return {
    happenings,
    events: [],
    ...(encounter.outcome === 'won' ? { journey: afterVictory(journey), victory: journey } : { journey }),
  };
}

/** Takes one of `movesOf(before)`. */
export function stepFrom(before: Journey, move: JourneyMove): Step {
  const dice = Random.forStep(before.seed, before.movesMade);
  const journey = { ...before, movesMade: before.movesMade + 1 };
  const [encounter, finale] = [encounterOf(journey, dice), finaleOf(journey)];
  if (encounter) return afterBlows(journey, encounter, move);
  if (!finale) return { journey: afterChoice(journey, move as Choice), happenings: [], events: [] };

  const events = finale.play(move as Move, dice);
  const { heroes, ...moment } = finale.snapshot();
  const party = byClass((hero) => ({ ...journey.party[hero], hero: heroes[hero] }));
  return { journey: { ...journey, party, stage: { kind: 'finale', ...moment } }, happenings: [], events };
}

import type { Mode } from '../../../../../core/mode';
import { playOut } from '../../../../../core/play-out';
import { Random } from '../../../../../core/random';
import type { Questing } from '../mode';
import { oneFightMode, questMode } from '../mode';
import { newJourney } from '../rules/journey';
import { type JourneyMove, MONSTERS_MOVE } from '../rules/moves';
import type { Journey, Start } from '../schema';
import type { StandIn } from './habits';

type OnMove = (move: JourneyMove, before: Journey) => void;

function played(mode: Mode<Questing>, from: Journey, standIn: StandIn, onMove?: OnMove): Journey {
  const random = Random.fromSeed(from.seed);
  return playOut(mode, mode.start(from), {
    choose: ({ journey }, seat) => (seat === 'monster' ? MONSTERS_MOVE : standIn(journey, seat, random)),
    onMove: (move, { journey }) => onMove?.(move, journey),
  }).journey;
}

/** Plays a journey to its end, and returns its last moment. */
export function playedOut(start: Start, standIn: StandIn, onMove?: OnMove): Journey {
  return played(questMode, newJourney(start), standIn, onMove);
}

/** Whether the party wins the fight that it faces. */
export function winsTheFight(journey: Journey, standIn: StandIn): boolean {
  return played(oneFightMode, journey, standIn).stage.kind !== 'lost';
}

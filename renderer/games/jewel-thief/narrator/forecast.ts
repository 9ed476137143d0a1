import { counted, listed } from '../../../core/words';
import type { Action } from '../rules/actions';
import type { Outcome } from '../rules/guards/forecast';
import type { Move } from '../rules/guards/moves';
import { roundOf } from '../rules/guards/patrols';
import type { Risk } from '../rules/guards/terms';
import type { Whereabouts } from '../rules/guards/whereabouts';
import type { Situation } from '../rules/state';
import type { Guard } from '../world/model';
import { exitsOf, get } from '../world/queries';
import { characterName, itemName } from './naming';
import { refusalText } from './refusals';

const RISK_WORDS: Record<Exclude<Risk, 'shut' | 'safe'>, (who: string) => string> = {
  caught: (who) => `${who} would catch you`,
  seen: (who) => `${who} would see you`,
  chased: (who) => `${who} would be after you`,
  heard: (who) => `${who} would hear you`,
  unsure: (who) => `you cannot tell where ${who} will be`,
};

export const DOINGS: Record<Whereabouts['doing'], string> = {
  facing: 'facing you',
  chasing: 'chasing you',
  coming: 'coming to look',
  searching: 'looking about',
  walking: '',
  seen: 'seen',
  heard: 'heard',
};

const namesOf = ({ world }: Situation, ids: Iterable<string>): string =>
  listed([...ids].map((id) => characterName(world, id)));

/** A room, as far as the thief can name it. */
export function placeName(now: Situation, id: string): string {
  if (now.knows(id)) return get(now.world.rooms, id).name;
  const [direction] = exitsOf(now.room).find(([, to]) => to === id) ?? [];
  if (!direction) return 'an unexplored room';
  return `the room ${direction === 'up' ? 'above' : direction === 'down' ? 'below' : `to the ${direction}`}`;
}

/** A move as it would be typed. */
export function commandFor({ world }: Situation, { kind, direction, item, action }: Move): string {
  if (item !== null) return `throw ${itemName(world, item).toLowerCase()} ${direction}`;
  if (kind === 'shut-door') return 'close door';
  return direction ? `${action.type === 'go' ? 'walk' : action.type} ${direction}` : kind;
}

function drawnText(now: Situation, { drawn, isDrawnHere }: Outcome): string {
  if (drawn.size === 0) return now.world.isCased ? 'draws nobody' : 'draws nobody that you know of';
  return `draws ${namesOf(now, drawn.keys())}${isDrawnHere ? ', by way of this room' : ''}`;
}

/** What an action would come to, as the end of a sentence. Empty where there is nothing to say. */
export function outcomeText(now: Situation, action: Action, outcome: Outcome): string {
  const { risk, culprits, refusal } = outcome;
  if (risk === 'shut') return refusal ? refusalText(now.world, refusal) : '';
  if (action.type === 'peek') return 'it takes no time.';
  const warning = risk === 'safe' ? '' : RISK_WORDS[risk](namesOf(now, culprits));
  const isOfTheDrawn = risk === 'unsure' && culprits.every((id) => outcome.drawn.has(id));
  const caveat = isOfTheDrawn ? ', though you cannot tell how soon' : warning && `, but ${warning}`;
  if (action.type === 'throw') return `it ${drawnText(now, outcome)}${caveat}.`;
  if (warning) return `${warning}.`;
  if (now.world.guards.length === 0) return '';
  return now.world.isCased ? 'safe.' : 'safe from the guards that you can place.';
}

/** As in "chasing you" or "heard 2 turns ago". Empty for one who is on his round. */
export function newsText({ doing, turnsAgo }: Whereabouts): string {
  if (doing !== 'seen' && doing !== 'heard') return DOINGS[doing];
  return `${doing} ${turnsAgo === 0 ? 'just now' : `${counted(turnsAgo, 'turn')} ago`}`;
}

/** Rooms in order, with a long stay told once. */
export function staysText(now: Situation, rooms: string[], between: string): string {
  return rooms
    .flatMap((room, turn) => {
      if (room === rooms[turn - 1]) return [];
      const leaves = rooms.findIndex((other, later) => later > turn && other !== room);
      const stay = (leaves === -1 ? rooms.length : leaves) - turn;
      return `${placeName(now, room)}${stay > 1 ? ` (${stay} turns)` : ''}`;
    })
    .join(between);
}

export function roundText(now: Situation, guard: Guard, isKnown: boolean): string {
  if (!isKnown) return 'You have yet to learn this round.';
  const round = roundOf(now, guard);
  if (new Set(round).size === 1) return `Keeps to ${placeName(now, round[0] ?? '')}.`;
  return `${staysText(now, round, ' → ')}, and round again.`;
}

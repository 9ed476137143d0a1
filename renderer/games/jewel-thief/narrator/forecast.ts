import { addTo } from '../../../core/lists';
import { capitalised, counted, listed } from '../../../core/words';
import type { Action } from '../rules/actions';
import { Forecast, type Outcome } from '../rules/guards/forecast';
import { type Move, movesIn } from '../rules/guards/moves';
import { roundOf } from '../rules/guards/patrols';
import type { Risk } from '../rules/guards/terms';
import type { Whereabouts } from '../rules/guards/whereabouts';
import type { Line } from '../rules/lines';
import type { Situation } from '../rules/state';
import type { Guard } from '../world/model';
import { exitsOf, get } from '../world/queries';
import { characterName, itemName, said } from './naming';
import { refusalText } from './refusals';

/** How many of a guard's coming turns `listen` tells. */
const TURNS_TOLD = 3;

const RISK_WORDS: Record<Exclude<Risk, 'shut' | 'safe'>, (who: string) => string> = {
  caught: (who) => `${who} would catch you`,
  seen: (who) => `${who} would see you`,
  chased: (who) => `${who} would be after you`,
  heard: (who) => `${who} would hear you`,
  unsure: (who) => `you cannot tell where ${who} will be`,
};

const DOINGS: Record<Whereabouts['doing'], string> = {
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
function placeName(now: Situation, id: string): string {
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
function staysText(now: Situation, rooms: string[], between: string): string {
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

function guardLines(now: Situation, forecast: Forecast): string[] {
  const ahead = forecast.ahead();
  const isOnThisFloor = (room: string): boolean => get(now.world.rooms, room).floor === now.room.floor;
  return forecast.guards.flatMap(({ guard, room, doing }) => {
    const coming = ahead.get(guard.id)?.slice(0, TURNS_TOLD) ?? [];
    if (coming.length === 0 || doing === 'facing' || ![room, ...coming].some(isOnThisFloor)) return [];
    const present = [`${characterName(now.world, guard.id)} is in ${placeName(now, room)}`, DOINGS[doing]];
    const leaves = coming.findIndex((each) => each !== room);
    const stay = leaves > 0 ? `stays ${counted(leaves, 'turn')}, then ` : '';
    const future = leaves === -1 ? 'stays there' : stay + staysText(now, coming.slice(leaves), ', then ');
    return `${present.filter(Boolean).join(', ')}. Next: ${future}.`;
  });
}

function moveLines(now: Situation, forecast: Forecast): string[] {
  const moves = movesIn(now).filter(({ kind }) => kind !== 'peek');
  const missile = moves.find(({ item }) => item !== null)?.item;
  const byVerdict = new Map<string, string[]>();
  const throws = new Map<string, string[]>();
  for (const move of moves.filter(({ item }) => item === null || item === missile)) {
    const outcome = forecast.of(move.action);
    if (outcome.risk === 'shut') continue;
    const verdict = outcomeText(now, move.action, outcome);
    if (move.kind !== 'throw') addTo(byVerdict, verdict, commandFor(now, move));
    else if (outcome.drawn.size > 0) addTo(throws, verdict, move.direction ?? '');
  }
  const steps = [...byVerdict].map(([verdict, ways]) => `${capitalised(listed(ways, 'or'))}: ${verdict}`);
  const lures = [...throws].map(([verdict, ways]) => `If you throw something ${listed(ways, 'or')}, ${verdict}`);
  return lures.length > 0 ? [...steps, lures.join(' ')] : steps;
}

/** All that the plan would show of the guards, in words. Nothing, if none is known of on this floor or near it. */
export function forecastLines(now: Situation): Line[] {
  const forecast = new Forecast(now);
  const guards = guardLines(now, forecast);
  if (guards.length === 0 && !forecast.guards.some(({ isRoundKnown, turnsAgo }) => !isRoundKnown && turnsAgo === 0))
    return [];
  return [
    ...guards.flatMap((text) => said(text, 'hint')),
    ...moveLines(now, forecast).flatMap((text) => said(text, 'aside')),
  ];
}

import { addTo } from '../../../core/lists';
import { capitalised, counted, listed } from '../../../core/words';
import type { GuardReport } from '../rules/events';
import { Forecast } from '../rules/guards/forecast';
import { type Move, movesIn } from '../rules/guards/moves';
import { EARSHOT, roomsAround } from '../rules/guards/patrols';
import type { Doing } from '../rules/guards/terms';
import type { Line } from '../rules/lines';
import type { Situation } from '../rules/state';
import { get } from '../world/queries';
import { commandFor, DOINGS, outcomeText, placeName, staysText } from './forecast';
import { characterName, said } from './naming';
import { bearingText, heardText, passingText } from './stealth';

/** How many of a guard's coming turns are told. */
const TURNS_TOLD = 3;
/** How many guards have a line to themselves. */
const GUARDS_TOLD = 2;

function nextText(now: Situation, room: string, coming: string[]): string {
  const leaves = coming.findIndex((each) => each !== room);
  if (leaves === -1) return 'Next: stays there.';
  const stay = leaves > 0 ? `stays ${counted(leaves, 'turn')}, then ` : '';
  return `Next: ${stay}${staysText(now, coming.slice(leaves), ', then ')}.`;
}

/** A guard who is heard or seen, or whose round is known, or both. */
interface Trace {
  id: string;
  room: string;
  report?: GuardReport;
  doing?: Doing;
  /** His rooms on the coming turns, if they can be told. */
  coming: string[];
}

function tracesOf(now: Situation, forecast: Forecast, reports: GuardReport[]): Trace[] {
  const traces = new Map<string, Trace>();
  for (const report of reports) {
    const room = report.type === 'guard-heard' ? report.room : now.room.id;
    traces.set(report.character, { id: report.character, room, report, coming: [] });
  }
  const ahead = forecast.ahead();
  for (const { guard, room, doing } of forecast.guards) {
    const coming = ahead.get(guard.id)?.slice(0, TURNS_TOLD) ?? [];
    if (coming.length > 0 && doing !== 'facing')
      traces.set(guard.id, { ...traces.get(guard.id), id: guard.id, room, doing, coming });
  }
  return [...traces.values()];
}

/** In rooms, at his nearest, with half a room added for each turn until then. Infinite if he keeps out of earshot. */
function distanceOf(now: Situation, { room, coming }: Trace): number {
  const [nextDoor, inEarshot] = [Object.values(now.room.exits), roomsAround(now, now.room, EARSHOT)];
  const roomsTo = (there: string): number => {
    if (there === now.room.id) return 0;
    if (nextDoor.includes(there)) return 1;
    return inEarshot.has(there) ? EARSHOT : Infinity;
  };
  return Math.min(...[room, ...coming].map((each, turn) => roomsTo(each) + turn / 2));
}

function whereText(now: Situation, { room, report }: Trace): string {
  const isUnplaced = report?.type === 'guard-heard' && !now.knows(room);
  return isUnplaced ? bearingText(now.world, report) : `in ${placeName(now, room)}`;
}

function ownLine(now: Situation, trace: Trace): string {
  const { id, room, report, doing, coming } = trace;
  const reported =
    report?.type === 'guard-heard' ? heardText(now.world, report) : report && passingText(now.world, report);
  const present = reported ?? `${characterName(now.world, id)} is ${whereText(now, trace)}.`;
  const errand = doing && DOINGS[doing] && `${capitalised(DOINGS[doing])}.`;
  return [present, errand, coming.length > 0 && nextText(now, room, coming)].filter(Boolean).join(' ');
}

/** A line each for the nearest guards, with where they go next, and one for all the others on this floor or in earshot. */
function guardLines(now: Situation, forecast: Forecast, reports: GuardReport[]): string[] {
  const traces = tracesOf(now, forecast, reports).map((trace) => ({ ...trace, distance: distanceOf(now, trace) }));
  const near = traces.filter(({ distance }) => distance < Infinity).toSorted((a, b) => a.distance - b.distance);
  const far = traces.filter(
    ({ distance, report, room }) =>
      distance === Infinity && (report || get(now.world.rooms, room).floor === now.room.floor),
  );
  const others = [...near.slice(GUARDS_TOLD), ...far].map(
    (trace) => `${characterName(now.world, trace.id)} ${whereText(now, trace)}`,
  );
  const lines = near.slice(0, GUARDS_TOLD).map((trace) => ownLine(now, trace));
  return others.length > 0 ? [...lines, `Also about: ${others.join('; ')}.`] : lines;
}

/** Where walking and sneaking come to the same, the direction stands for both. */
function namesOf(now: Situation, moves: Move[]): string[] {
  const isEitherWay = ({ direction }: Move): boolean => moves.filter((each) => each.direction === direction).length > 1;
  return [...new Set(moves.map((move) => (isEitherWay(move) && move.direction) || commandFor(now, move)))];
}

/** One line on what each move would come to, and one on throwing. */
function moveLines(now: Situation, forecast: Forecast): string[] {
  const moves = movesIn(now).filter(({ kind }) => kind !== 'peek');
  const missile = moves.find(({ item }) => item !== null)?.item;
  const byVerdict = new Map<string, Move[]>();
  const throws = new Map<string, string[]>();
  for (const move of moves.filter(({ item }) => item === null || item === missile)) {
    const outcome = forecast.of(move.action);
    if (outcome.risk === 'shut') continue;
    const verdict = outcomeText(now, move.action, outcome);
    if (move.kind !== 'throw') addTo(byVerdict, verdict, move);
    else if (outcome.drawn.size > 0) addTo(throws, verdict, move.direction ?? '');
  }
  const steps = [...byVerdict].map(
    ([verdict, alike]) => `${capitalised(listed(namesOf(now, alike), 'or'))}: ${verdict}`,
  );
  const lures = [...throws].map(([verdict, ways]) => `Throw ${listed(ways, 'or')}: ${verdict}`);
  return [steps.join(' '), lures.join(' ')].filter(Boolean);
}

/** What the plan would show of the guards, in words. Nothing, if none is known of on this floor or near it. */
export function listeningLines(now: Situation, reports: GuardReport[]): Line[] {
  const forecast = new Forecast(now);
  const guards = guardLines(now, forecast, reports);
  if (guards.length === 0) return [];
  return [
    ...guards.flatMap((text) => said(text, 'hint')),
    ...moveLines(now, forecast).flatMap((text) => said(text, 'aside')),
  ];
}

import { addTo } from '../../../core/lists';
import { capitalised, counted, listed } from '../../../core/words';
import type { GuardReport } from '../rules/events';
import { Forecast } from '../rules/guards/forecast';
import { type Move, movesIn } from '../rules/guards/moves';
import { EARSHOT, roomsAround } from '../rules/guards/patrols';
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

/** A line each for the nearest guards, with where they go next, and one for all the others on this floor or in earshot. */
function guardLines(now: Situation, forecast: Forecast, reports: GuardReport[]): string[] {
  const { world } = now;
  const [ahead, near] = [forecast.ahead(), roomsAround(now, now.room, EARSHOT)];
  const nextDoor = new Set(Object.values(now.room.exits));
  const distanceTo = (room: string): number =>
    room === now.room.id ? 0 : nextDoor.has(room) ? 1 : near.has(room) ? EARSHOT : Infinity;

  const known = forecast.guards.flatMap(({ guard: { id }, room, doing }) => {
    const coming = ahead.get(id)?.slice(0, TURNS_TOLD) ?? [];
    return coming.length === 0 || doing === 'facing' ? [] : { id, room, doing, coming };
  });
  const told = [...new Set([...reports.map(({ character }) => character), ...known.map(({ id }) => id)])]
    .flatMap((id) => {
      const [report, his] = [reports.find(({ character }) => character === id), known.find((each) => each.id === id)];
      const [name, heard] = [characterName(world, id), report?.type === 'guard-heard' ? report : undefined];
      const room = his?.room ?? heard?.room ?? now.room.id;
      // How near he is or will come, counting the turns until he does.
      const urgency = Math.min(...[room, ...(his?.coming ?? [])].map((each, turn) => distanceTo(each) + turn / 2));
      if (!report && urgency === Infinity && get(world.rooms, room).floor !== now.room.floor) return [];
      const where = heard && !now.knows(room) ? bearingText(world, heard) : `in ${placeName(now, room)}`;
      const present = !report
        ? `${name} is ${where}.`
        : report.type === 'guard-heard'
          ? heardText(world, report)
          : passingText(world, report);
      const errand = his && DOINGS[his.doing] && `${capitalised(DOINGS[his.doing])}.`;
      const line = [present, errand, his && nextText(now, room, his.coming)].filter(Boolean).join(' ');
      return { urgency, line, mention: `${name} ${where}` };
    })
    .toSorted((a, b) => a.urgency - b.urgency || 0);

  const nearest = told.filter(({ urgency }, place) => urgency < Infinity && place < GUARDS_TOLD);
  const others = told.slice(nearest.length).map(({ mention }) => mention);
  return [...nearest.map(({ line }) => line), ...(others.length > 0 ? [`Also about: ${others.join('; ')}.`] : [])];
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

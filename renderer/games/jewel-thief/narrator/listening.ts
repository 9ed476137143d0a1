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
import { heardText, passingText } from './stealth';

/** How many of a guard's coming turns are told. */
const TURNS_TOLD = 3;

function nextText(now: Situation, room: string, coming: string[]): string {
  const leaves = coming.findIndex((each) => each !== room);
  if (leaves === -1) return 'Next: stays there.';
  const stay = leaves > 0 ? `stays ${counted(leaves, 'turn')}, then ` : '';
  return `Next: ${stay}${staysText(now, coming.slice(leaves), ', then ')}.`;
}

/** A line for each guard who is within earshot or soon will be, and one for all the others on this floor. */
function guardLines(now: Situation, forecast: Forecast, reports: GuardReport[]): string[] {
  const { world } = now;
  const [ahead, near] = [forecast.ahead(), roomsAround(now, now.room, EARSHOT)];
  const lines = new Map(
    reports.map((report) => [
      report.character,
      report.type === 'guard-heard' ? heardText(world, report) : passingText(world, report),
    ]),
  );
  const distant: string[] = [];
  for (const { guard, room, doing } of forecast.guards) {
    const coming = ahead.get(guard.id)?.slice(0, TURNS_TOLD) ?? [];
    if (coming.length === 0 || doing === 'facing') continue;
    const [name, place] = [characterName(world, guard.id), placeName(now, room)];
    if (lines.has(guard.id) || coming.some((each) => near.has(each))) {
      const present = lines.get(guard.id) ?? `${name} is in ${place}.`;
      const errand = DOINGS[doing] && `${capitalised(DOINGS[doing])}.`;
      lines.set(guard.id, [present, errand, nextText(now, room, coming)].filter(Boolean).join(' '));
    } else if (get(world.rooms, room).floor === now.room.floor) distant.push(`${name} in ${place}`);
  }
  return [...lines.values(), ...(distant.length > 0 ? [`Further off: ${listed(distant)}.`] : [])];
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

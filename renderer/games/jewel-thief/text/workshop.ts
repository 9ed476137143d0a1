import { isolated, listed } from '../../../core/words';
import type { Report } from '../checker/check';
import { prizesOf } from '../editor/goals';
import type { Direction } from '../world/directions';
import type { Stack, World } from '../world/model';

/** The author of a larger world needs no first steps. */
const FIRST_HEIST = 12;

export function nextStep(world: World): string {
  const { rooms, guards } = world;
  if (rooms.size > FIRST_HEIST) return 'Click a room or a door to change it. Drag to look around.';
  if (rooms.size < 3) return 'Click a dashed square to add a room, and type its name.';
  if (prizesOf(world).length === 0) return 'Add more rooms. Then choose the best of them, and press Prize.';
  if ([...rooms.values()].every(({ locks }) => Object.keys(locks).length === 0))
    return 'Click a door to lock it, and give it a key.';
  if (guards.length === 0) return 'Choose a room and press Guard, to draw his round.';
  if ([...rooms.values()].every(({ hidingPlaces }) => hidingPlaces.length === 0))
    return 'Add a Hiding place on the guard’s round, so that he can be let by.';
  return 'Press Play to try your heist, and Share to send it to a friend.';
}

/** The keys are written for `Marked`. */
export const COACHING = {
  errors: 'Click a problem below the plan, to go to its cause.',
  round: 'Click the rooms of the round, in order.',
  keys: {
    plan: ['`Arrows` choose', '`Shift` + arrow builds', '`Enter` edits, `Esc` returns', '`PgUp` `PgDn` floors'],
    round: ['`Arrows` walk', '`Space` waits', '`Enter` ends'],
  },
  buttons: {
    plan: ['`Pad` chooses a room or a wall', '`A` edits or builds', '`B` adds things'],
    round: ['`Pad` walks', '`A` waits', '`B` ends'],
  },
  plan: (room: string): string => `Plan, at ${room}. Arrows choose a room, Shift and an arrow builds, and Enter edits.`,
  text: 'One record to a line. `Ctrl` + `Space` lists what can be written here.',
};

export function goalText({ goals, items, rooms, puzzles }: World): string {
  const [goal] = goals;
  if (!goal) return 'The story says when the job is done.';
  if (goal.type === 'explore') return 'There is no prize yet, so it is won by visiting every room.';
  if (goal.type === 'puzzle') return `There is no prize, so it is won by solving ${puzzles.get(goal.puzzle)?.name}.`;
  const waysOut = goal.rooms.slice(0, 3).map((room) => rooms.get(room)?.name ?? '');
  const prizes = goals.flatMap((each) =>
    each.type === 'escape' && each.rooms.join() === goal.rooms.join() ? (items.get(each.item)?.name ?? []) : [],
  );
  return `The job is to carry ${listed(prizes.slice(0, 3), 'or')} to ${listed(waysOut, 'or')}.`;
}

export const CHECKED = {
  won: 'No problems: the checker has played it through, and won.',
  undecided: 'No way to win was found, though there may be one. Try it, or make it easier.',
};

/** Said before a world is shared. */
export const CAUTIONS: Partial<Record<Report['verdict'], string>> = {
  unwinnable: 'As it stands, your friend will not be able to win it.',
  undecided: 'The checker has found no way to win it, so be sure that you can.',
};

export const KEEPING = {
  unsaved: 'Your work is kept here, and will be saved as soon as it can be.',
  deleted: 'Undo brings all of it back.',
  trialGoesOn: 'The world’s files now have errors, which the workshop lists. This trial goes on as it was.',
};

export const FAULTS = {
  empty: 'This cannot be left empty.',
  notANumber: (least: number): string => `Write a whole number, ${least} or more.`,
  notKept: (typed: string, fault: string): string => `“${typed}” was not kept. ${fault}`,
  notAPicture: (file: string): string =>
    `${file} is not a picture that the game can show. Use a PNG, a JPEG or an SVG.`,
};

/** Shown in a field that is empty. */
export const PLACEHOLDERS = {
  intro: 'What is the job? This is read first.',
  room: 'What does the thief see here?',
  shut: 'It is locked.',
  opened: 'The lock clicks.',
  talk: '“Lovely night for it.”',
};

/** Shown beside a field. */
export const NOTES = {
  theRest: 'Trades, timers, darkness, endings and much more can be written under Text.',
  emptyRoom: 'Nothing yet. Add something from the list beside the plan.',
  checkpoint: 'Heals, and saves the game.',
  key: 'To lock a door with it, click the door and choose this key.',
  prize: 'Carry it to a way out to win.',
  puzzle: 'To make it open a door, click the door and choose this puzzle.',
  fight: 'The thief has 100 health, and does 5 damage with bare hands.',
  capture: 'None of them fights, so the thief must stay unseen.',
  hide: 'Other names may follow, with commas.',
  scenery: 'Other names may follow, with commas. Mention it in the room’s description, so that players find it.',
};

/** Where an item is to be had, when it lies in no room. */
export function elsewhereText({ kit, rooms, items, characters }: World, id: string): string {
  const holdsIt = (stacks: Stack[] = []): boolean => stacks.some(({ item }) => item === id);
  if (holdsIt(kit)) return 'The thief’s kit';
  const scenery = [...rooms.values()].flatMap(({ details }) => details).find(({ gives }) => holdsIt(gives));
  if (scenery) return `Hidden in ${scenery.names[0]}`;
  const container = [...items.values()].find((item) => holdsIt(item.container?.contents));
  if (container) return `Inside ${container.name}`;
  const trader = [...characters.values()].find(({ trades }) => trades.some(({ gives }) => holdsIt(gives)));
  return trader ? `Traded by ${trader.name}` : 'No room';
}

export const stopsText = (stops: string[], hasMore: boolean): string =>
  stops.length === 1 ? `Stands in ${stops[0]}.` : `${stops.join(' › ')}${hasMore ? '…' : ', and round again.'}`;

export const wallText = (room: string, way: Direction): string => `There is no way ${way} from ${isolated(room)}.`;

export const doorText = (from: string, way: Direction, to: string): string =>
  `From ${isolated(from)}, ${way} to ${isolated(to)}.`;

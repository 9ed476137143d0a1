import { range } from '../../../../core/lists';
import type { Random } from '../../../../core/random';
import type { Grade } from '../content/grades';
import type { Place } from '../content/place';
import {
  type Building,
  buildingOn,
  type Cell,
  type Exit,
  exitsFrom,
  isAStair,
  isOutside,
  isWhole,
  loopsIn,
  only,
  pathsFrom,
  withoutDoor,
} from './building';

/** A building of the right size, with a way in and somewhere to keep the prize. */
export interface Site {
  /** All but the vault, so that no path through it is counted on. */
  house: Building;
  start: Cell;
  vault: Cell;
  /** The ways into the vault. */
  doors: Exit[];
}

/** Each floor must hang together by itself, or its plan could not be drawn. */
function isSound(house: Building, { floors, loops }: Grade): boolean {
  return (
    loopsIn(house) >= loops[0] &&
    isWhole(house) &&
    range(floors).every((floor) => isWhole(only(house, (cell) => cell.floor === floor)))
  );
}

/** Takes one of `smaller` after another until `isDone`. Null if none of them is sound. */
function whittled(
  house: Building,
  grade: Grade,
  isDone: (house: Building) => boolean,
  smaller: (house: Building) => (() => Building)[],
): Building | null {
  if (isDone(house)) return house;
  for (const cut of smaller(house)) {
    const rest = cut();
    if (isSound(rest, grade)) return whittled(rest, grade, isDone, smaller);
  }
  return null;
}

/** Cuts one of a place's plans down to a grade's size. Null where the cuts went badly. */
export function siteFor(place: Place, grade: Grade, doorCount: number, random: Random): Site | null {
  const toss = (): boolean => random.between(0, 1) === 1;
  const plan = buildingOn(place, random.pick(place.plans).slice(0, grade.floors), { across: toss(), down: toss() });
  const vault = random.pick(
    plan.cells.filter(({ kind, floor }) => kind === 'v' && floor >= Math.min(1, grade.floors - 1)),
  );
  const outside = random.shuffled(plan.cells.filter(isOutside)).slice(0, doorCount);
  const doors = random.shuffled(plan.exits.filter(({ to }) => to === vault)).slice(0, doorCount);
  const needed = [...outside, ...doors.map(({ from }) => from)];

  const whole = only(plan, (cell) => cell !== vault && (!isOutside(cell) || outside.includes(cell)));
  const sized = whittled(
    whole,
    grade,
    ({ cells }) => cells.length < grade.rooms,
    (house) =>
      random
        .shuffled(house.cells.filter((cell) => !needed.includes(cell)))
        .map((gone) => () => only(house, (cell) => cell !== gone)),
  );
  const mostLoops = random.between(...grade.loops);
  const house =
    sized &&
    whittled(
      sized,
      grade,
      (each) => loopsIn(each) <= Math.max(mostLoops, grade.loops[0] + 1),
      (each) =>
        random.shuffled(each.exits.filter((exit) => !isAStair(exit))).map((door) => () => withoutDoor(each, door)),
    );
  const [start] = outside;
  if (!house || !start || !isSound(house, grade) || doors.length < doorCount) return null;
  const paths = pathsFrom(house, start);
  const isTooNear = doors.some(({ from }) => (paths.get(from)?.length ?? 0) + 1 < grade.depth);
  return isTooNear || outside.some((cell) => exitsFrom(house, cell).length !== 1)
    ? null
    : { house, start, vault, doors };
}

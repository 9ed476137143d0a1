import { at, bestOf, range } from '../../../../core/lists';
import { Random } from '../../../../core/random';
import { placeOf, type Recipe } from '../code';
import { BARRIERS, type Barrier, GRADES, type Grade, TOP_GRADE } from '../content/grades';
import type { Obstacle, Place } from '../content/place';
import { PLACES } from '../content/places';
import {
  type Building,
  type Cell,
  type Exit,
  exitsFrom,
  isAStair,
  isOutside,
  isWhole,
  only,
  pathsFrom,
  withoutDoor,
} from './building';
import { roundThrough } from './rounds';
import { type Site, siteFor } from './site';

/** One way to the prize. */
export interface Way {
  barrier: Barrier;
  door: Exit;
  /** Where its key, clothes or lever is. A sentry's is his own room. */
  remedy: Cell;
  /** From the remedy to the door. */
  steps: number;
}

/** A job before it is put into words. */
export interface Scheme extends Site {
  place: Place;
  grade: number;
  ways: Way[];
  obstacle: Obstacle | null;
  /** The doors that its obstacle latches, or blocks by turns. */
  awkward: Exit[];
  /** A room for each turn. A sentry's is one room long. */
  rounds: Cell[][];
  /** The rounds of those whom a disguise fools. */
  fooled: Cell[][];
  hidingPlaces: Cell[];
  loot: Cell[];
}

const NEAREST_REMEDY = 2;
const FURTHEST_LEVER = 5;
const MOST_FOOLED = 2;
/** With a whole floor dark, there would be nothing left on it to plan. */
const BLACKED_OUT = 4;

/** The rooms nearest to a way's door, apart from any in which something must be found for the other way. */
export function blackedOut({ house, ways }: Scheme, way: Way): Cell[] {
  const needed = ways.filter((other) => other !== way).map(({ remedy }) => remedy);
  return [...pathsFrom(house, way.door.from).keys()]
    .filter((cell) => cell.floor === way.door.from.floor && !isOutside(cell) && !needed.includes(cell))
    .slice(0, BLACKED_OUT);
}

/** Where the prize can be brought. A shutter closes the way that the thief came. */
export const waysOutOf = ({ house, start, obstacle }: Scheme): Cell[] =>
  house.cells.filter((cell) => isOutside(cell) && !(obstacle?.kind === 'shutter' && cell === start));

/** A grade's own barrier comes up more often than the earlier ones. */
function barriersFor(grade: number, random: Random): Barrier[] {
  const known = BARRIERS.slice(0, grade);
  const first = random.pickWeighted(known, (barrier) => (barrier === known.at(-1) ? known.length : 1));
  return grade === 1 ? [first] : [first, random.pick(known.filter((barrier) => barrier !== first))];
}

/** Doors that the house can do without: all at once if they are latched, and otherwise one at a time. */
function spareDoors(house: Building, count: number, areLatched: boolean, random: Random): Exit[] {
  const spare: Exit[] = [];
  let rest = house;
  for (const door of random.shuffled(house.exits.filter((exit) => !isAStair(exit)))) {
    const isTaken = spare.some(({ from, to }) => from === door.to && to === door.from);
    if (spare.length === count || isTaken || !isWhole(withoutDoor(rest, door))) continue;
    spare.push(door);
    if (areLatched) rest = withoutDoor(rest, door);
  }
  return spare;
}

function waysInto({ house, start, doors }: Site, barriers: Barrier[], random: Random): Way[] | null {
  const fromStart = pathsFrom(house, start);
  const ways: Way[] = [];
  for (const [place, door] of doors.entries()) {
    const barrier = at(barriers, place);
    const stepsFrom = (cell: Cell): number => pathsFrom(house, cell).get(door.from)?.length ?? 0;
    const onTheWay = fromStart.get(door.from) ?? [];
    const isFree = (cell: Cell): boolean =>
      !isOutside(cell) && !doors.some(({ from }) => from === cell) && !ways.some(({ remedy }) => remedy === cell);
    const remedy =
      barrier === 'sentry'
        ? door.from
        : random.shuffled(house.cells).find((cell) => {
            if (!isFree(cell) || onTheWay.includes(cell) || (fromStart.get(cell)?.length ?? 0) < NEAREST_REMEDY)
              return false;
            return stepsFrom(cell) >= NEAREST_REMEDY && (barrier !== 'timed' || stepsFrom(cell) <= FURTHEST_LEVER);
          });
    if (!remedy) return null;
    ways.push({ barrier, door, remedy, steps: stepsFrom(remedy) });
  }
  return ways;
}

/** The rooms that a thief who thought of nothing but distance would pass through. */
function beatenTrack({ house, start }: Site, ways: Way[]): Cell[] {
  const between = (from: Cell, to: Cell): Cell[] => pathsFrom(house, from).get(to) ?? [];
  return ways.flatMap(({ remedy, door }) => [...between(start, remedy), ...between(remedy, door.from)]);
}

/** Each guard is the best of a few tries at watching what nobody watches yet. */
function roundsFor(site: Site, ways: Way[], { guards }: Grade, random: Random): Cell[][] | null {
  const indoors = only(site.house, (cell) => !isOutside(cell));
  const track = beatenTrack(site, ways);
  const rounds = ways.flatMap(({ barrier, remedy }) => (barrier === 'sentry' ? [[remedy]] : []));
  while (rounds.length < guards) {
    const watched = rounds.flat();
    const worth = (cell: Cell): number => (watched.includes(cell) ? -1 : track.includes(cell) ? 3 : 1);
    const tries = range(4).flatMap(() => {
      const round = roundThrough(indoors, random.pick(indoors.cells), random);
      return round ? [round] : [];
    });
    if (tries.length === 0) return null;
    rounds.push(bestOf(tries, (round) => [...new Set(round)].reduce((sum, cell) => sum + worth(cell), 0)));
  }
  return rounds;
}

/** Every guard can be let by somewhere: on his round, or on each side of a sentry. The rest are anywhere. */
function hidingPlacesFor(
  { house, vault }: Site,
  rounds: Cell[][],
  { hidingPlaces: count }: Grade,
  random: Random,
): Cell[] {
  const refuges = rounds.flatMap((round) =>
    round.length === 1 ? [random.pick(exitsFrom(house, at(round, 0))).to, vault] : random.pick(round),
  );
  return [...new Set([...refuges, ...random.shuffled([...house.cells, vault])])]
    .filter((cell) => !isOutside(cell))
    .slice(0, count);
}

/** Null for a seed that makes no job. Nothing here asks the rules of play, so a change to those changes no scheme. */
export function schemeFor(recipe: Recipe): Scheme | null {
  const random = Random.forStep(recipe.seed, recipe.grade);
  const [place, grade] = [PLACES[placeOf(recipe)], at(GRADES, recipe.grade - 1)];
  const barriers = barriersFor(Math.min(recipe.grade, TOP_GRADE), random);
  const plain = siteFor(place, grade, barriers.length, random);
  if (!plain) return null;

  const obstacle = recipe.grade > 1 ? place.obstacle : null;
  const isLatched = obstacle?.kind === 'latches';
  const wanted = isLatched ? grade.floors : obstacle?.kind === 'revolve' ? 2 : 0;
  const awkward = spareDoors(plain.house, wanted, isLatched, random);
  if (awkward.length < wanted) return null;
  const isLatchedAgainst = ({ from, to }: Exit): boolean =>
    isLatched && awkward.some((door) => door.from === to && door.to === from);
  const site = {
    ...plain,
    house: { ...plain.house, exits: plain.house.exits.filter((exit) => !isLatchedAgainst(exit)) },
  };

  const ways = waysInto(site, barriers, random);
  const rounds = ways && roundsFor(site, ways, grade, random);
  if (!ways || !rounds) return null;
  const indoors = site.house.cells.filter((cell) => !isOutside(cell));
  const track = beatenTrack(site, ways);
  const loot = random.shuffled(indoors.filter((cell) => !track.includes(cell))).slice(0, grade.loot);
  const hidingPlaces = hidingPlacesFor(site, rounds, grade, random);
  if (loot.length < grade.loot) return null;
  const fooled = barriers.includes('disguise') ? rounds.filter((round) => round.length > 1).slice(-MOST_FOOLED) : [];
  return { ...site, place, grade: recipe.grade, ways, obstacle, awkward, rounds, fooled, hidingPlaces, loot };
}

import { type Direction, OPPOSITE } from '../../world/directions';
import type { Place } from '../content/place';

export interface Cell {
  /** Which of its place's floors it is on. */
  floor: number;
  /** Its letter on the plan, in lower case. */
  kind: string;
}

/** One side of a door, or one end of a stair. */
export interface Exit {
  from: Cell;
  direction: Direction;
  to: Cell;
}

export interface Building {
  cells: Cell[];
  exits: Exit[];
}

export const isOutside = ({ kind }: Cell): boolean => kind === 'e';
export const isAStair = ({ from, to }: Exit): boolean => from.floor !== to.floor;
export const exitsFrom = ({ exits }: Building, cell: Cell): Exit[] => exits.filter(({ from }) => from === cell);
/** How many doors could go before the building would fall in two. */
export const loopsIn = ({ cells, exits }: Building): number => exits.length / 2 - cells.length + 1;

export function only({ cells, exits }: Building, isKept: (cell: Cell) => boolean): Building {
  return { cells: cells.filter(isKept), exits: exits.filter(({ from, to }) => isKept(from) && isKept(to)) };
}

export function withoutDoor({ cells, exits }: Building, door: Exit): Building {
  const ends = [door.from, door.to];
  return { cells, exits: exits.filter(({ from, to }) => !(ends.includes(from) && ends.includes(to))) };
}

/** The shortest way to each room that can be reached, ending with that room and leaving out the first. */
export function pathsFrom({ exits }: Building, start: Cell): Map<Cell, Cell[]> {
  const paths = new Map<Cell, Cell[]>([[start, []]]);
  for (const [cell, path] of paths)
    for (const { from, to } of exits) if (from === cell && !paths.has(to)) paths.set(to, [...path, to]);
  return paths;
}

export function isWhole(building: Building): boolean {
  const [first] = building.cells;
  return first !== undefined && pathsFrom(building, first).size === building.cells.length;
}

/** The first so many floors of a plan, perhaps seen in a mirror. */
export function buildingOn(place: Place, plan: string[], mirror: { across: boolean; down: boolean }): Building {
  const drawn = plan.map((floor) => floor.replace(/^\n/, '').split('\n'));
  const spots = drawn.flatMap((rows, floor) =>
    rows.flatMap((row, y) =>
      [...row.matchAll(/[a-z]/gi)].map(({ 0: letter, index: x }) => ({
        x,
        y,
        level: place.floors[floor]?.level ?? 0,
        hasStair: letter !== letter.toLowerCase(),
        cell: { floor, kind: letter.toLowerCase() },
      })),
    ),
  );
  const wayBetween = (a: (typeof spots)[number], b: typeof a): Direction | null => {
    const markAt = (x: number, y: number): string | undefined => drawn[a.cell.floor]?.[y]?.[x];
    if (a.level !== b.level)
      return b.level === a.level + 1 && a.hasStair && b.hasStair && a.x === b.x && a.y === b.y ? 'up' : null;
    if (b.y === a.y && b.x === a.x + 2 && markAt(a.x + 1, a.y) === '-') return mirror.across ? 'west' : 'east';
    if (b.x === a.x && b.y === a.y + 2 && markAt(a.x, a.y + 1) === '|') return mirror.down ? 'north' : 'south';
    return null;
  };
  const exits = spots.flatMap((a) =>
    spots.flatMap((b): Exit[] => {
      const direction = wayBetween(a, b);
      if (!direction) return [];
      return [
        { from: a.cell, direction, to: b.cell },
        { from: b.cell, direction: OPPOSITE[direction], to: a.cell },
      ];
    }),
  );
  return { cells: spots.map(({ cell }) => cell), exits };
}

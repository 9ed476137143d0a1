import { type Bounds, bottomOf, overlap, ROUNDING_PX, rightOf, type Size } from './bounds';

export const SMALLEST_GAME: Size = { width: 1024, height: 600 };
/** Only the adventure has a layout this narrow, so it holds only while a map is open. */
export const NARROWEST_GAME: Size = { width: 700, height: 600 };
export const SMALLEST_MAP: Size = { width: 420, height: 360 };

const MAP_WIDTH = { least: 540, most: 760 };
/** Leaves room for the windows' borders, where those lie outside their bounds. */
const GAP = 6;
/** Further maps step down from the first, so that each shows its title. */
const CASCADE_PX = 36;

function mapWidthIn(area: Bounds): number {
  return Math.round(Math.min(MAP_WIDTH.most, Math.max(MAP_WIDTH.least, 0.32 * area.width)));
}

const roomBeside = (game: Bounds, area: Bounds): { left: number; right: number } => ({
  left: game.x - area.x - 2 * GAP,
  right: rightOf(area) - rightOf(game) - 2 * GAP,
});

/** Where the game goes to leave a column for the map. It moves no further, and narrows no more, than it must. */
export function makingRoom(game: Bounds, area: Bounds): Bounds {
  const { left, right } = roomBeside(game, area);
  if (Math.max(left, right) >= MAP_WIDTH.least) return game;
  const start = area.x + GAP;
  const end = rightOf(area) - mapWidthIn(area) - 2 * GAP;
  const width = Math.min(game.width, Math.max(NARROWEST_GAME.width, end - start));
  return { ...game, x: Math.max(start, end - width), width };
}

/**
 * Where the game goes when its map closes. It keeps what the player has changed since it went aside, but a width that
 * only a map made possible is given up.
 */
export function takingRoomBack(home: Bounds, aside: Bounds, now: Bounds): Bounds {
  const change = (side: keyof Bounds): number =>
    Math.abs(now[side] - aside[side]) > ROUNDING_PX ? now[side] - aside[side] : 0;
  if (change('width') !== 0 && now.width >= SMALLEST_GAME.width) return now;
  return { ...home, x: home.x + change('x'), y: home.y + change('y'), height: home.height + change('height') };
}

/** Level with the game: to its right if there is room, or else to its left, or else over its right side. */
export function mapBeside(game: Bounds, area: Bounds, mapsOpen: number): Bounds {
  const { left, right } = roomBeside(game, area);
  const drop = Math.min(mapsOpen * CASCADE_PX, Math.max(0, game.height - SMALLEST_MAP.height));
  const column = { y: game.y + drop, height: game.height - drop };
  const room = right >= MAP_WIDTH.least ? right : Math.max(left, right);
  if (room < SMALLEST_MAP.width)
    return { ...column, x: rightOf(area) - mapWidthIn(area) - GAP, width: mapWidthIn(area) };
  const width = Math.min(room, MAP_WIDTH.most);
  return { ...column, width, x: room === right ? rightOf(game) + GAP : game.x - GAP - width };
}

/** Lowers a map's top until it hides no other, for as long as it stays tall enough to use. */
export function belowOtherTitles(map: Bounds, others: Bounds[]): Bounds {
  const lowest = Math.max(map.y, bottomOf(map) - SMALLEST_MAP.height);
  let placed = map;
  for (const other of others.toSorted((a, b) => a.y - b.y)) {
    const leftInView = other.width * other.height - overlap(placed, other);
    if (leftInView >= (other.width * CASCADE_PX) / 2) continue;
    const y = Math.min(other.y + CASCADE_PX, lowest);
    placed = { ...map, y, height: bottomOf(map) - y };
  }
  return placed;
}

/** How much of the game's right side lies under maps, if its page can be laid out in the rest. */
export function coveredWidth(page: Bounds, maps: Bounds[]): number {
  const widths = maps
    .filter(
      (map) => map.y < page.y + page.height && map.y + map.height > page.y && rightOf(map) > rightOf(page) - CASCADE_PX,
    )
    .map((map) => rightOf(page) - map.x)
    .filter((width) => page.width - width >= NARROWEST_GAME.width);
  return Math.max(0, ...widths);
}

/** In the order that Room.txt lists them. */
export const COMPASS = ['north', 'south', 'west', 'east'] as const;
/** The rest come from heist.txt. */
export const DIRECTIONS = [...COMPASS, 'northwest', 'northeast', 'southwest', 'southeast', 'up', 'down'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const OPPOSITE: Record<Direction, Direction> = {
  north: 'south',
  south: 'north',
  west: 'east',
  east: 'west',
  northwest: 'southeast',
  northeast: 'southwest',
  southwest: 'northeast',
  southeast: 'northwest',
  up: 'down',
  down: 'up',
};

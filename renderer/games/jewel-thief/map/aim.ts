import type { Direction } from '../world/directions';
import type { ChartMove } from './chart-schema';

export type Heading = 'up' | 'down' | 'left' | 'right';

/** The exits that each arrow can mean, the likeliest first. */
const EXITS_BY_HEADING: Record<Heading, Direction[]> = {
  up: ['north', 'up', 'northwest', 'northeast'],
  down: ['south', 'down', 'southeast', 'southwest'],
  left: ['west', 'northwest', 'southwest'],
  right: ['east', 'northeast', 'southeast'],
};

const KINDS_IN_TURN: ChartMove['kind'][][] = [['go', 'sneak'], ['peek'], ['throw']];

/**
 * The move that an arrow picks: the first exit that way, in the manner that is chosen. Pressed again, it goes on through
 * walking and sneaking by each exit that way, and then through peeks and throws. So four arrows and one button reach
 * every move, and two presses mean the same in a room with stairs as in one without.
 */
export function aimedAt(
  moves: ChartMove[],
  heading: Heading,
  manner: ChartMove['kind'],
  last: ChartMove | undefined,
): ChartMove | undefined {
  const choices = KINDS_IN_TURN.flatMap((kinds) =>
    EXITS_BY_HEADING[heading].flatMap((direction) =>
      kinds.flatMap((kind) => moves.find((move) => move.kind === kind && move.direction === direction) ?? []),
    ),
  );
  if (last && choices.includes(last)) return choices[(choices.indexOf(last) + 1) % choices.length];
  return choices.find(({ kind }) => kind === manner) ?? choices[0];
}

import type { Direction } from '../world/model';
import type { ChartMove } from './chart-schema';

export type Heading = 'up' | 'down' | 'left' | 'right';

/** The exits that each arrow can mean, the likeliest first. */
const EXITS_BY_HEADING: Record<Heading, Direction[]> = {
  up: ['north', 'up', 'northwest', 'northeast'],
  down: ['south', 'down', 'southeast', 'southwest'],
  left: ['west', 'northwest', 'southwest'],
  right: ['east', 'northeast', 'southeast'],
};

/**
 * The move that an arrow picks: the first exit that way, in the manner that is chosen. Pressed again, it goes on through
 * the other exits that way, and then through the other manners. So four arrows and one button reach every move.
 */
export function aimedAt(
  moves: ChartMove[],
  heading: Heading,
  manner: ChartMove['kind'],
  last: ChartMove | undefined,
): ChartMove | undefined {
  const choices = [...new Set(moves.map(({ kind }) => kind))].flatMap((kind) =>
    EXITS_BY_HEADING[heading].flatMap(
      (direction) => moves.find((move) => move.kind === kind && move.direction === direction) ?? [],
    ),
  );
  if (last && choices.includes(last)) return choices[(choices.indexOf(last) + 1) % choices.length];
  return choices.find(({ kind }) => kind === manner) ?? choices[0];
}

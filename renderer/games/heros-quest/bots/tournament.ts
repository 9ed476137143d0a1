import { Random } from '../../../core/random';
import { type HeroClass, RULE_SETS, type RuleSetName } from '../content/rule-sets';
import type { BotLevel, Setup } from '../contract';
import { byClass, Fight } from '../rules/fight';
import { type Frame, firstFrame, nextFrame } from '../rules/match';
import type { Move } from '../rules/moves';
import { chooseMove, viewFor } from './bot';
import type { Habit } from './habits';

const LONGEST_MATCH = 500;

export interface Standings {
  wins: Record<HeroClass, number>;
  unfinished: number;
  medianRounds: number;
  longestRounds: number;
}

export function playOut(setup: Setup, onMove?: (move: Move, before: Frame) => void): Frame {
  let frame = firstFrame(setup);
  const frames = [frame];
  for (
    let view = viewFor(setup, frame);
    view && frame.position.round <= LONGEST_MATCH;
    view = viewFor(setup, frame, frames)
  ) {
    const move = chooseMove(view);
    const next = nextFrame(setup, frame, move);
    if (!next) throw new Error(`A bot chose a refused move: ${move.type}`);
    onMove?.(move, frame);
    frames.push(next);
    frame = next;
  }
  return frame;
}

export function tournament(
  rules: RuleSetName,
  bots: Record<HeroClass, BotLevel>,
  matches: number,
  seed: number,
): Standings {
  const seeds = Random.fromSeed(seed);
  const seats = byClass((hero) => ({ player: bots[hero], name: '' }));
  const ends = Array.from(
    { length: matches },
    () => playOut({ rules, seats, seed: seeds.between(0, 2 ** 31 - 1) }).position,
  );
  const rounds = ends.map(({ round }) => Math.min(round, LONGEST_MATCH)).sort((a, b) => a - b);
  return {
    wins: byClass((hero) => ends.filter(({ winner }) => winner === hero).length),
    unfinished: ends.filter(({ winner }) => winner === null).length,
    medianRounds: ((rounds[Math.floor((matches - 1) / 2)] ?? 0) + (rounds[Math.floor(matches / 2)] ?? 0)) / 2,
    longestRounds: rounds.at(-1) ?? 0,
  };
}

/** Plays a balanced match, with a habit in one seat and bots in the others. */
export function habitWins(habit: Habit, seat: HeroClass, bots: BotLevel, seed: number): boolean {
  const setup: Setup = {
    rules: 'balanced',
    seed,
    seats: byClass((hero) => ({ player: hero === seat ? 'person' : bots, name: '' })),
  };
  let frame: Frame | null = firstFrame(setup);
  const frames: Frame[] = [];
  let grudge: HeroClass | null = null;
  while (frame && !frame.position.winner && frame.position.heroes[seat].health.value > 0) {
    frames.push(frame);
    const view = viewFor(setup, frame, frames);
    const move: Move = view ? chooseMove(view) : habit(new Fight(RULE_SETS.balanced, frame.position), grudge);
    if (move.type === 'attack' && move.target === seat) grudge = frame.position.turn;
    frame = nextFrame(setup, frame, move);
  }
  return frame?.position.winner === seat;
}

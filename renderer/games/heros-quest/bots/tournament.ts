import { Random } from '../../../core/random';
import type { HeroClass, RuleSetName } from '../content/rule-sets';
import type { BotLevel, Setup } from '../contract';
import { byClass } from '../rules/fight';
import { type Frame, firstFrame, nextFrame } from '../rules/match';
import type { Move } from '../rules/moves';
import { chooseMove, viewFor } from './bot';

const LONGEST_MATCH = 500;

export interface Standings {
  wins: Record<HeroClass, number>;
  unfinished: number;
  medianRounds: number;
  longestRounds: number;
}

export function playOut(setup: Setup, onMove?: (move: Move, before: Frame) => void): Frame {
  let frame = firstFrame(setup);
  for (let view = viewFor(setup, frame); view && frame.position.round <= LONGEST_MATCH; view = viewFor(setup, frame)) {
    const move = chooseMove(view);
    const next = nextFrame(setup, frame, move);
    if (!next) throw new Error(`A bot chose a refused move: ${move.type}`);
    onMove?.(move, frame);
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

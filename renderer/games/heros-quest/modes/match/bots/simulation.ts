import { playOut } from '../../../../../core/play-out';
import { Random } from '../../../../../core/random';
import type { Habit } from '../../../common/bots/habits';
import { type HeroClass, RULE_SETS, type RuleSetName } from '../../../common/content/rule-sets';
import { byClass, HeroFight } from '../../../common/rules/hero-fight';
import type { BotLevel } from '../../../common/rules/seats';
import type { MatchState } from '../mode';
import { matchMode } from '../mode';
import type { Setup } from '../schema';

const LONGEST_MATCH = 500;

export interface Standings {
  wins: Record<HeroClass, number>;
  unfinished: number;
  medianRounds: number;
  longestRounds: number;
}

/** A match between bots, at its end or at its longest. */
export function playedOut(setup: Setup): MatchState {
  return playOut(matchMode, matchMode.start(setup), { until: ({ latest }) => latest.position.round > LONGEST_MATCH });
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
    () => playedOut({ rules, seats, seed: seeds.between(0, 2 ** 31 - 1) }).latest.position,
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
  let grudge: HeroClass | null = null;
  const end = playOut(matchMode, matchMode.start(setup), {
    choose: ({ latest }) => habit(new HeroFight(RULE_SETS.balanced, latest.position), grudge),
    until: (state) => matchMode.outcomeFor(state, seat) === 'lost',
    onMove(move, { latest }) {
      if (move.type === 'attack' && move.target === seat) grudge = latest.position.turn;
    },
  });
  return matchMode.outcomeFor(end, seat) === 'won';
}

import type { Trophy } from '../../../../../core/trophies';
import { type Level, type LevelName, levelOfSize } from '../../../common/content/levels';
import { TROPHIES, WHISKER_SECONDS } from '../../../common/content/trophies';
import { boardOf, encodeBoard } from '../../../common/rules/board-code';
import type { Deal } from '../../../common/rules/deal';
import type { Result } from '../../../common/rules/round';
import { starsFor } from '../../../common/rules/solver';
import type { BoomProgress } from '../../../schema';
import type { BoomSettings } from '../../../settings';
import type { Clock, LevelRecord, UnratedWin } from '../schema';

export function clockFor({ relaxedClock }: BoomSettings): Clock {
  return relaxedClock ? 'relaxed' : 'standard';
}

export function secondsAllowed(level: Level, clock: Clock): number {
  return level.seconds * (clock === 'relaxed' ? 3 : 1);
}

function withRecord(progress: BoomProgress, level: LevelName, clock: Clock, record: LevelRecord): BoomProgress {
  return { ...progress, records: { ...progress.records, [clock]: { ...progress.records[clock], [level]: record } } };
}

export function afterWin(
  progress: BoomProgress,
  deal: Deal,
  clock: Clock,
  { elapsedMs, shotsFired }: Result,
): BoomProgress {
  const { wins, bestMs, stars } = progress.records[clock][deal.level] ?? { wins: 0, bestMs: elapsedMs, stars: 0 };
  return {
    ...withRecord(progress, deal.level, clock, { wins: wins + 1, bestMs: Math.min(bestMs, elapsedMs), stars }),
    unrated: [...progress.unrated, { code: encodeBoard(deal.board), clock, shots: shotsFired }],
  };
}

/** Gives a win its stars, once the solver has found par. */
export function afterRating(progress: BoomProgress, win: UnratedWin, par: number): BoomProgress {
  const level = levelOfSize(boardOf(win.code).size).name;
  const record = progress.records[win.clock][level];
  const rest = { ...progress, unrated: progress.unrated.filter((other) => other !== win) };
  if (!record) return rest;
  return withRecord(rest, level, win.clock, { ...record, stars: Math.max(record.stars, starsFor(win.shots, par)) });
}

export function trophiesForRound({ outcome }: Result, secondsLeft: number): Trophy[] {
  return TROPHIES.where({ 'cats-eye': outcome.kind === 'cleared' && secondsLeft <= WHISKER_SECONDS });
}

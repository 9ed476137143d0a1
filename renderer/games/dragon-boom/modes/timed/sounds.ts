import { LEVELS } from '../../common/content/levels';
import { secondsAllowed } from './rules/records';
import type { TimedState } from './session';

/** The music starts to tighten with this share of the time left, and is at its tightest with half of that. */
const TENSE_SHARE = 0.5;

export function tensionOf({ deal, clock, round, secondsLeft }: TimedState): number {
  const shareLeft = secondsLeft / secondsAllowed(LEVELS[deal.level], clock);
  return round.result ? 0 : Math.min(1, Math.max(0, 2 * (1 - shareLeft / TENSE_SHARE)));
}

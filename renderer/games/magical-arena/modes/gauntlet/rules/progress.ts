import { at } from '../../../../../core/lists';
import { CHAMPIONS } from '../../../common/content/champions';
import type { Build } from '../../../common/rules/player';
import type { ArenaDocument } from '../../../schema';
import { plansAfter, starsAt, starsFor } from './gauntlet';

type Progress = Pick<ArenaDocument, 'championsBeaten' | 'gauntlet' | 'stars'>;

/** After a duel with the champion at this place. */
export function afterDuel(progress: Progress, place: number, build: Build, isWon: boolean): Progress {
  const { championsBeaten, stars } = progress;
  const gauntlet = plansAfter(progress.gauntlet, place, build, isWon);
  if (!isWon) return { championsBeaten, stars, gauntlet };
  const earned = Math.max(starsAt(progress, place), starsFor(at(CHAMPIONS, place), build));
  return { championsBeaten: Math.max(championsBeaten, place + 1), stars: { ...stars, [place]: earned }, gauntlet };
}

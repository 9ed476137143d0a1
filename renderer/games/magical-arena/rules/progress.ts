import { at } from '../../../core/lists';
import { CHAMPIONS } from '../content/champions';
import type { ArenaDocument, FightSnapshot } from '../contract';
import type { Duel } from './duel';
import { plansAfter, starsAt, starsFor } from './gauntlet';
import type { Build } from './player';

export type Progress = Pick<ArenaDocument, 'lastFinished' | 'championsBeaten' | 'duelsFought' | 'gauntlet' | 'stars'>;

function starsAfterWin(progress: Progress, place: number, build: Build): Progress['stars'] {
  return { ...progress.stars, [place]: Math.max(starsAt(progress, place), starsFor(at(CHAMPIONS, place), build)) };
}

export function afterFight(progress: Progress, fight: FightSnapshot, result: Duel['result']): Progress {
  const { champion, a } = fight.bout;
  const { championsBeaten, gauntlet } = progress;
  const won = result === 'a';
  return {
    lastFinished: fight,
    duelsFought: progress.duelsFought + 1,
    championsBeaten: champion !== null && won ? Math.max(championsBeaten, champion + 1) : championsBeaten,
    gauntlet: champion === null ? gauntlet : plansAfter(gauntlet, champion, a.build, won),
    stars: champion !== null && won ? starsAfterWin(progress, champion, a.build) : progress.stars,
  };
}

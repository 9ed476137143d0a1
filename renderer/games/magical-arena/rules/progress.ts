import type { ArenaDocument, FightSnapshot } from '../contract';
import type { Duel } from './duel';
import { plansAfter } from './gauntlet';

export type Progress = Pick<ArenaDocument, 'lastFinished' | 'championsBeaten' | 'duelsFought' | 'gauntlet'>;

export function afterFight(progress: Progress, fight: FightSnapshot, result: Duel['result']): Progress {
  const { champion, a } = fight.bout;
  const { championsBeaten, gauntlet } = progress;
  const won = result === 'a';
  return {
    lastFinished: fight,
    duelsFought: progress.duelsFought + 1,
    championsBeaten: champion !== null && won ? Math.max(championsBeaten, champion + 1) : championsBeaten,
    gauntlet: champion === null ? gauntlet : plansAfter(gauntlet, champion, a.build, won),
  };
}

import { type Build, STATS } from '../../../common/rules/player';
import { fightOf, type Move, movesOf } from '../rules/moves';
import type { Policy } from './habits';
import { advise } from './planner';
import { placingBy, type Weights } from './recipe';

export const FORCED = [...STATS, 'crown'] as const;

/** The planner, made to forge one stat at every forge, or to fight every crowned champion. */
export function forcedTo(choice: keyof Build | 'crown'): Policy {
  const isForced = (move: Move): boolean =>
    (move.type === 'forge' && move.stat === choice) || (move.type === 'go' && move.way.stop === choice);
  return (run) => movesOf(run).find(isForced) ?? advise(run);
}

/** The planner, made to place its dice by a formula. Its tools, ways and relics are still its own. */
export function placingByFormula(weights: Weights): Policy {
  return (run) => {
    const [move, fight] = [advise(run), fightOf(run)];
    return move.type === 'place' && fight ? placingBy(weights, fight) : move;
  };
}

import { CHAMPIONS } from '../../common/content/champions';
import { PER_POINT } from '../../common/rules/spending';
export const LAUREL = 'All ten champions have fallen. The laurel is yours.';

export const POINTS_RULE = `A point buys ${PER_POINT.health} health, 1 strength or 1 attack. The odds are shown once you commit. Win with odds near the best for three stars.`;

export const invitationAfter = (championsBeaten: number): string =>
  championsBeaten < CHAMPIONS.length
    ? `Build a fighter to beat champion ${championsBeaten + 1} of ${CHAMPIONS.length}.`
    : 'All ten are beaten. Fight any again.';

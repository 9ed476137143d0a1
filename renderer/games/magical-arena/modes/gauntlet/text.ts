import { CHAMPIONS } from '../../common/content/champions';
import { PER_POINT } from '../../common/rules/spending';
import { STATS_RULE } from '../../common/text';

export const LAUREL = 'All ten champions have fallen. The laurel is yours.';

export const POINTS_RULE = `A point buys ${PER_POINT.health} health, 1 strength or 1 attack. ${STATS_RULE} The better your build, the more stars a win earns.`;

export const invitationAfter = (championsBeaten: number): string =>
  championsBeaten < CHAMPIONS.length
    ? `Build a fighter to beat champion ${championsBeaten + 1} of ${CHAMPIONS.length}.`
    : 'All ten are beaten. Fight any again.';

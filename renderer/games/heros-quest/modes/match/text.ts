import { counted } from '../../../../core/words';
import type { RuleSet } from '../../common/content/rule-sets';
import { spanText } from '../../common/text';
import type { Match, Setup } from './schema';
export const OPENING = 'The stats are rolled. The last hero standing wins.';

export const matchStanding = ({ moves }: Match): string => `It stands at move ${moves.length + 1}.`;

export const replayText = (shown: number, last: number): string =>
  shown === 0 ? 'Before the first move' : `Move ${shown} of ${last}`;

export const victoryText = (health: number, rounds: number, seed: number): string =>
  `With ${health} health, after ${counted(rounds, 'round')}. The seed was ${seed}.`;

export const matchRules = ({ rest, heal, nightfall }: RuleSet): Record<string, string> => ({
  Turns: 'The last hero standing wins. Each turn is one action, for 1 energy. A number key picks it.',
  Recovery: `Rest is free, and gives ${spanText(rest.health)} health and ${spanText(rest.energy)} energy. A potion refills half a bar, and the Mage heals ${spanText(heal)}.`,
  ...(nightfall !== null && {
    Nightfall: `From round ${nightfall} the cold takes 1 health a turn, and 1 more every round after.`,
  }),
});

export const RULES_NOTES: Record<Setup['rules'], string> = {
  balanced: 'Any hero can win, and nightfall brings the match to an end.',
  classic: 'The original game’s numbers: the Barbarian is far the strongest, and night never falls.',
};

export const matchBlurb = (unfinished: Match | null): string =>
  unfinished
    ? `Your match is waiting. ${matchStanding(unfinished)}`
    : 'Three heroes, one glade and one victor. Play with friends at this PC, or against bots.';

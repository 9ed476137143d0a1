import type { DayResult } from '../../../../core/day-log';
import { at, knownAmong } from '../../../../core/lists';
import { counted, tryText } from '../../../../core/words';
import { CHAMPION_IDS, championName } from '../../common/content/champions';
import type { Build } from '../../common/rules/player';
import { kindnessOf } from './bots/review';
import { FIGHTERS } from './content/fighters';
import { FLOORS, RANKS } from './content/tower';
import type { Exchange } from './rules/exchange';
import { isWin } from './rules/progress';
import type { TowerFight } from './rules/tower-fight';
import type { Tool } from './rules/traits';
import type { DailyResult, FightSnapshot, Run, Slip, Start, Summary, Table } from './schema';

/** Each tool's key is its label's first letter. */
export const TOOL_WORDS: Record<Tool, { label: string; prompt: string; doing(face: number): string }> = {
  reroll: { label: 'Reroll', prompt: 'Reroll which die?', doing: (face) => `rerolling the ${face}` },
  flip: { label: 'Turn', prompt: 'Turn over which die? 1 becomes 6.', doing: (face) => `turning over the ${face}` },
  raise: { label: 'Up 1', prompt: 'Raise which die by 1?', doing: (face) => `raising the ${face}` },
  copy: { label: 'Copy', prompt: 'Which die copies the highest other?', doing: (face) => `making the ${face} a copy` },
  swap: { label: 'Swap', prompt: 'Swap which die for the attack die?', doing: (face) => `swapping the ${face}` },
  keep: { label: 'Keep', prompt: 'Keep which die for your next hand?', doing: (face) => `keeping the ${face}` },
  jinx: { label: 'Jinx', prompt: 'The champion rerolls its attack die.', doing: () => 'a jinx' },
};

function doing(move: Slip['made'], { hand }: Table): string {
  if (move.type !== 'place') return TOOL_WORDS[move.type].doing(at(hand, move.die));
  return `striking with ${at(hand, move.strike)} and guarding with ${at(hand, move.guard)} (deal ${move.dealt}, take ${move.taken})`;
}

export function slipText({ round, table, made, better, cost }: Slip): string {
  return `Round ${round}: ${doing(better, table)} was better than ${doing(made, table)}, by an estimated ${Math.round(cost)} health.`;
}

function pipsText({ sixthsOver }: FightSnapshot['luck']['a']): string {
  const [whole, sixths] = [Math.floor(Math.abs(sixthsOver) / 6), Math.abs(sixthsOver) % 6];
  const pips = `${whole > 0 ? whole : ''}${at(['', '⅙', '⅓', '½', '⅔', '⅚'], sixths)} ${Math.abs(sixthsOver) > 6 ? 'pips' : 'pip'}`;
  return sixthsOver === 0 ? 'just the average' : `${pips} ${sixthsOver > 0 ? 'above' : 'below'} average`;
}

export function luckText(luck: FightSnapshot['luck']): string {
  return `The dice were ${kindnessOf(luck)}. In all, you rolled ${pipsText(luck.a)}, and the champion ${pipsText(luck.b)}.`;
}

export function exchangeText({ dealt, taken, healed, foeHealed }: Exchange): string {
  const healing = [healed > 0 && ` You healed ${healed}.`, foeHealed > 0 && ` The champion healed ${foeHealed}.`];
  return `You dealt ${dealt} and took ${taken}.${healing.filter(Boolean).join('')}`;
}

export function endingText(summary: Summary): string {
  if (isWin(summary)) return 'Reached the top';
  const floor = `floor ${summary.fightsWon + 1}`;
  if (summary.lostTo === null) return `Gave up on ${floor}`;
  const [victor] = knownAmong([summary.lostTo], CHAMPION_IDS).map(championName);
  return victor ? `Fell on ${floor} to ${victor.replace(/^The/, 'the')}` : `Fell on ${floor}`;
}

/** For a player's first fight. */
export function lessonFor(fight: TowerFight, isPlaced: boolean): string {
  const { round, table, spent } = fight.clash;
  if (round === 1 && !spent.reroll)
    return isPlaced
      ? 'The sums show what will happen. Try the other die, then Commit.'
      : 'Sir Straw has rolled. Pick one of your dice to strike. The other guards.';
  if (!spent.reroll && Math.min(...table.hand) <= 3)
    return `A poor die? Press Reroll, then the die. You get ${counted(fight.usesLeft('reroll'), 'reroll')} in every fight.`;
  return table.attackDie >= 4
    ? 'His attack die is high, and wounds last all the way up. Guard well.'
    : 'His attack die is low, so a small guard will do. Strike hard.';
}

export function furyText({ clash, matchup }: TowerFight): string {
  const wait = matchup.furyRound - clash.round;
  if (wait > 3) return '';
  return wait > 0 ? `From round ${matchup.furyRound}, gains 1 attack a round.` : 'Furious: 1 more attack each round.';
}

export function rankText(rank: number, ranksWon: number): string {
  const parts = [
    at(RANKS, rank).text,
    rank > 1 && 'The hardships of lower ranks hold too.',
    rank === ranksWon && rank + 1 < RANKS.length && 'Reach the top to open a harder rank.',
  ];
  return parts.filter(Boolean).join(' ');
}

export const climbStanding = ({ fighter, floor }: Run): string =>
  `${FIGHTERS[fighter].name} stands on floor ${floor + 1}.`;

export const dailyBrief = (fighter: Start['fighter']): string =>
  `${FIGHTERS[fighter].name} climbs the tower. How high, and how fast?`;

export function dailyText({ best, onTry }: DayResult<DailyResult>): string {
  return `${best.fightsWon} of ${FLOORS.length} floors in ${counted(best.rounds, 'round')}, ${tryText(onTry)}`;
}

const HEADINGS = {
  ways: 'Choose your way',
  forge: 'The forge',
  spoils: 'Take a relic',
  won: 'The tower is yours!',
  lost: 'You have fallen',
};

export function headingOf({ stage, floor }: Run): string {
  return stage.kind === 'fight' ? `Floor ${floor + 1}, round ${stage.clash.round}` : HEADINGS[stage.kind];
}

export const FORGED_FOR: Record<keyof Build, string> = {
  health: 'More to lose, from now on.',
  strength: 'Multiplies your guard die.',
  attack: 'Multiplies your strike die.',
};

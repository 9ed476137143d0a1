import { at, knownAmong } from '../../../core/lists';
import { counted } from '../../../core/words';
import type { Exchange } from '../ascent/exchange';
import { isWin } from '../ascent/progress';
import type { Clash, Slip, Summary, Table } from '../ascent/stored';
import type { TowerBattle } from '../ascent/tower-battle';
import type { Tool } from '../ascent/traits';
import { kindnessOf } from '../bots/review';
import { CHAMPION_IDS, championName } from '../content/champions';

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

function pipsText({ sixthsOver }: Clash['luck']['a']): string {
  const [whole, sixths] = [Math.floor(Math.abs(sixthsOver) / 6), Math.abs(sixthsOver) % 6];
  const pips = `${whole > 0 ? whole : ''}${at(['', '⅙', '⅓', '½', '⅔', '⅚'], sixths)} ${Math.abs(sixthsOver) > 6 ? 'pips' : 'pip'}`;
  return sixthsOver === 0 ? 'just the average' : `${pips} ${sixthsOver > 0 ? 'above' : 'below'} average`;
}

export function luckText(luck: Clash['luck']): string {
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
export function lessonFor(battle: TowerBattle, isPlaced: boolean): string {
  const { round, table, spent } = battle.clash;
  if (round === 1 && !spent.reroll)
    return isPlaced
      ? 'The sums show what will happen. Try the other die, then Commit.'
      : 'Sir Straw has rolled. Pick one of your dice to strike. The other guards.';
  if (!spent.reroll && Math.min(...table.hand) <= 3)
    return `A poor die? Press Reroll, then the die. You get ${counted(battle.usesLeft('reroll'), 'reroll')} in every fight.`;
  return table.attackDie >= 4
    ? 'His attack die is high, and wounds last all the way up. Guard well.'
    : 'His attack die is low, so a small guard will do. Strike hard.';
}

export function furyText({ clash, matchup }: TowerBattle): string {
  const wait = matchup.furyRound - clash.round;
  if (wait > 3) return '';
  return wait > 0 ? `From round ${matchup.furyRound}, gains 1 attack a round.` : 'Furious: 1 more attack each round.';
}

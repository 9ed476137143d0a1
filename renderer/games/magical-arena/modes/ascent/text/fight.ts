import { counted } from '../../../../../core/words';
import { CLEAN_FINISH } from '../content/tower';
import type { Exchange } from '../rules/exchange';
import type { Outlook } from '../rules/layout';
import type { TowerFight } from '../rules/tower-fight';
import type { Tool } from '../rules/traits';

/** Each tool's key is its label's first letter. */
export const TOOL_WORDS: Record<Tool, { label: string; prompt: string }> = {
  reroll: { label: 'Reroll', prompt: 'Reroll which die?' },
  flip: { label: 'Turn', prompt: 'Turn over which die? 1 becomes 6.' },
  raise: { label: 'Up 1', prompt: 'Raise which die by 1?' },
  copy: { label: 'Copy', prompt: 'Which die copies the highest other?' },
  swap: { label: 'Swap', prompt: 'Swap which die for the next attack die?' },
  keep: { label: 'Keep', prompt: 'Keep which die for your next hand?' },
  jinx: { label: 'Jinx', prompt: 'The champion rerolls its next attack die.' },
};

export function exchangeText({ dealt, taken, healed, foeHealed }: Exchange): string {
  const healing = [healed > 0 && ` You healed ${healed}.`, foeHealed > 0 && ` The champion healed ${foeHealed}.`];
  return `You dealt ${dealt} and took ${taken}.${healing.filter(Boolean).join('')}`;
}

const signed = (by: number): string => (by > 0 ? `+${by}` : `−${-by}`);

/** What an exchange does besides its two sums. */
export function asidesOf({ yours, theirs, dealt, taken, healed, foeHealed, sequels }: Exchange): string[] {
  const [harm, sting] = [dealt - (yours.lands ? yours.damage : 0), taken - (theirs.lands ? theirs.damage : 0)];
  return [
    harm > 0 && `${harm} more dealt`,
    sting > 0 && `${sting} more taken`,
    healed > 0 && `you heal ${healed}`,
    foeHealed > 0 && `the champion heals ${foeHealed}`,
    sequels.attack > 0 && `attack ${signed(sequels.attack)}`,
    sequels.strength > 0 && `strength ${signed(sequels.strength)}`,
    sequels.foeAttack > 0 && `its attack ${signed(sequels.foeAttack)}`,
    sequels.edge !== 0 && `next strike ${signed(sequels.edge)}`,
    sequels.brace !== 0 && `next guard ${signed(sequels.brace)}`,
  ].filter((aside) => aside !== false);
}

/** What the last exchange has left for the next. */
export function carriedText({ snapshot: { lastStrike, edge, brace, table } }: TowerFight): string {
  return [
    lastStrike > 0 && `Last strike: ${lastStrike}.`,
    edge !== 0 && `Next strike ${signed(edge)}.`,
    brace !== 0 && `Next guard ${signed(brace)}.`,
    table.kept.length > 0 && `Kept: ${table.kept.join(', ')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** For a player's first fight. */
export function lessonFor(fight: TowerFight, { placings, after }: Outlook): string {
  const { round, table } = fight.snapshot;
  if (round > 1) {
    const tool = fight.usesLeft('reroll') > 0 ? 'reroll' : 'flip';
    const uses = fight.usesLeft(tool);
    return uses > 0
      ? `A poor die? Press ${TOOL_WORDS[tool].label}, then the die. You have ${counted(uses, 'use')} left in this fight.`
      : 'Wounds last all the way up the tower, so guard well.';
  }
  if (placings.length === table.exchanges.length || after.winner)
    return 'That is just what will happen. Press two places to swap their dice, or Commit.';
  return 'One hand must pay for all three exchanges. Read their twists, and save the dice that they want.';
}

export function furyText({ snapshot, matchup: { furyRound } }: TowerFight): string {
  const wait = furyRound - snapshot.round;
  if (wait > 3) return '';
  return wait > 0
    ? 'Furious from the next hand: 1 more attack each exchange.'
    : 'Furious: 1 more attack each exchange.';
}

export const yourOutlookText = (fight: TowerFight, after: TowerFight): string =>
  after.winner === 'b' ? 'You would fall!' : `You ${fight.you.health} → ${after.you.health}`;

/** A felling blow that is not clean says by how much it misses. */
export function championsOutlookText(fight: TowerFight, { after, previews, placings }: Outlook): string {
  const last = previews[placings.length - 1];
  if (after.winner !== 'a' || !last) return `Champion ${fight.foe.health} → ${after.foe.health}`;
  if (last.exchange.isCleanFinish) return 'The champion falls, cleanly!';
  return `The champion falls! ${last.exchange.dealt - last.before.foe.health} to spare.`;
}

/** For a hand with nothing laid. One that is likely to be the last is told what a clean finish is worth. */
export function promptText({ foe }: TowerFight, isLastFight: boolean): string {
  return !isLastFight && 3 * foe.health <= foe.mostHealth
    ? `Fell the champion with ${CLEAN_FINISH.within} or less to spare, and heal ${CLEAN_FINISH.heal}.`
    : 'Lay a strike and a guard in each exchange.';
}

export const poisonText = (poison: number): string => `Poison: ${poison} after each exchange.`;

export const NO_TWIST = 'A plain exchange.';

export const CROWNED = 'Crowned: holds rare relics.';

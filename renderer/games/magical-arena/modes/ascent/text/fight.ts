import { counted, grouped, listed } from '../../../../../core/words';
import { CLEAN_FINISH } from '../content/tower';
import type { Exchange } from '../rules/exchange';
import type { Layout, Outlook, Preview } from '../rules/layout';
import type { Reckoning, Role } from '../rules/reckoning';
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

const changeText = (what: string, by: number): string | false => by !== 0 && `${what} ${signed(by)}`;

/** Read off the fight itself, so that fury is told too, and a stat that can fall no lower is not said to. */
function lastingChangesOf({ before, after }: Preview): (string | false)[] {
  const changeIn = (what: string, figureOf: (fight: TowerFight) => number): string | false =>
    changeText(what, figureOf(after) - figureOf(before));
  const kept = after.snapshot.table.kept.slice(before.snapshot.table.kept.length);
  return [
    changeIn('attack', ({ you }) => you.attack),
    changeIn('strength', ({ you }) => you.strength),
    changeIn('its attack', ({ foe }) => foe.attack),
    changeIn('its strength', ({ foe }) => foe.strength),
    changeIn('poison', ({ snapshot }) => snapshot.poison),
    changeIn('rerolls', (fight) => fight.usesLeft('reroll')),
    changeText('next strike', after.snapshot.edge),
    changeText('next guard', after.snapshot.brace),
    kept.length > 0 && `next hand gains ${listed(kept.map((face) => `a ${face}`))}`,
  ];
}

/** What an exchange does besides its two sums. */
export function asidesOf(preview: Preview): string[] {
  const { yours, theirs, dealt, taken, healed, foeHealed } = preview.exchange;
  const [harm, sting] = [dealt - (yours.lands ? yours.damage : 0), taken - (theirs.lands ? theirs.damage : 0)];
  return [
    harm > 0 && `${harm} more dealt`,
    sting > 0 && `${sting} more taken`,
    healed > 0 && `you heal ${healed}`,
    foeHealed > 0 && `the champion heals ${foeHealed}`,
    changeText('gold', preview.gold),
    ...(preview.after.winner ? [] : lastingChangesOf(preview)),
  ].filter((aside) => aside !== false);
}

const ROLE_NAMES: Record<Role, string> = {
  strike: 'Strike',
  guard: 'Guard',
  attack: 'Its attack die',
  defence: 'Its defence die',
};

/** "Strike 5 counts 14: +2 carried, ×2 Opening." */
export function reckoningText(
  role: Role,
  pips: number,
  { face, carried, added, doubledBy, voidedBy }: Reckoning,
): string {
  const steps = [
    ...(carried === 0 ? [] : [`${signed(carried)} carried`]),
    ...added.map((each) => `${signed(each.pips)} ${each.name}`),
    ...doubledBy.map((name) => `×2 ${name}`),
  ];
  return `${ROLE_NAMES[role]} ${face} counts ${pips}: ${voidedBy ?? steps.join(', ')}.`;
}

export function commitText({ placings, previews, after }: Outlook): string {
  if (after.winner === 'b') return 'Commit anyway';
  return after.winner || [0, previews.length].includes(placings.length) ? 'Commit' : `Commit ${placings.length}`;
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
export function lessonFor(fight: TowerFight, { placings, after }: Outlook, layout: Layout): string {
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
  if (placings.length > 0) return 'Now fill the rest. Read each twist, and save the die that it wants.';
  return layout[0] === null
    ? 'Pick a die to strike with. It goes to the lit place.'
    : 'Now pick a die to guard with, against the champion’s attack die.';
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
  if (after.winner !== 'a' || !last) return `Champion ${grouped(fight.foe.health)} → ${grouped(after.foe.health)}`;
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

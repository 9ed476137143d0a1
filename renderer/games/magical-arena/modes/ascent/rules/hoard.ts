import { sum } from '../../../../../core/lists';
import type { Random } from '../../../../../core/random';
import { FACES } from '../../../common/rules/dice';
import type { Relic, RelicId } from '../content/relics';
import { RELIC_IDS, RELICS } from '../content/relics';
import { EXCHANGES_IN_A_HAND, PIPS_IN_A_RECUT } from '../content/tower';
import type { Cut } from '../schema';
import type { Climber } from './climber';
import { diceOf, facesShowing, traitsOf } from './climber';

/** More would not fit the table. */
const MOST_DICE = 8;

function has(climber: Climber, need: Relic['needs']): boolean {
  if (need === undefined) return true;
  if (need === 'poison')
    return traitsOf(climber).some(({ sequels }) => sequels?.some(([, sequel]) => sequel === 'poison'));
  if (need === 'spare die') return diceOf(climber).length > 2 * EXCHANGES_IN_A_HAND;
  return facesShowing(climber, { ones: 1, twos: 2, sixes: 6 }[need]) >= 3;
}

/** Whether a change would leave a relic that the climber holds with nothing to work on. A recut has done its work. */
function spoilsARelic(before: Climber, after: Climber): boolean {
  return before.relics
    .map((relic) => RELICS[relic])
    .some(({ needs, recut }) => !recut && has(before, needs) && !has(after, needs));
}

export function isOfUse(climber: Climber, relic: RelicId): boolean {
  const { needs, die, recut } = RELICS[relic];
  if (climber.relics.includes(relic) || climber.locked.includes(relic) || !has(climber, needs)) return false;
  if (die) return diceOf(climber).length < MOST_DICE;
  return !recut || !spoilsARelic(climber, { ...climber, relics: [...climber.relics, relic] });
}

export function relicsFor(climber: Climber, random: Random, grade: 'common' | 'rare', count: number): RelicId[] {
  const drawn: RelicId[] = [];
  for (const relic of random.shuffled(RELIC_IDS))
    if (drawn.length < count && (grade === 'rare') === Boolean(RELICS[relic].isRare) && isOfUse(climber, relic))
      drawn.push(relic);
  return drawn;
}

export function isCuttable(climber: Climber, cut: Cut): boolean {
  const pipsOf = (who: Climber): number => sum(diceOf(who).flat());
  const after = { ...climber, cuts: [...climber.cuts, cut] };
  return pipsOf(after) - pipsOf(climber) === cut.faces * (cut.to - cut.from) && !spoilsARelic(climber, after);
}

const CUTS: Omit<Cut, 'dice'>[] = FACES.flatMap((from) =>
  FACES.filter((to) => to >= from + 2).map((to) => ({ from, to, faces: Math.round(PIPS_IN_A_RECUT / (to - from)) })),
);

export function cutsFor(climber: Climber, random: Random, count: number): Cut[] {
  return random
    .shuffled(CUTS)
    .map((cut) => ({ ...cut, dice: diceOf(climber).length }))
    .filter((cut) => isCuttable(climber, cut))
    .slice(0, count);
}

/** The relics that a player with this record has yet to unlock. */
export function lockedAfter({ runs, wins }: { runs: number; wins: number }): RelicId[] {
  return RELIC_IDS.filter((relic) => {
    const by = RELICS[relic].unlockedBy;
    return by !== undefined && ('wins' in by ? wins < by.wins : runs - wins < by.falls);
  });
}

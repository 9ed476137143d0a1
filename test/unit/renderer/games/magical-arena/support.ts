import { Random } from '../../../../../renderer/core/random';
import { FOES } from '../../../../../renderer/games/magical-arena/modes/ascent/content/champions';
import { FIGHTERS } from '../../../../../renderer/games/magical-arena/modes/ascent/content/fighters';
import { RELICS } from '../../../../../renderer/games/magical-arena/modes/ascent/content/relics';
import { TWISTS } from '../../../../../renderer/games/magical-arena/modes/ascent/content/twists';
import { matchupOf } from '../../../../../renderer/games/magical-arena/modes/ascent/rules/climber';
import { newRun } from '../../../../../renderer/games/magical-arena/modes/ascent/rules/run';
import { TowerFight } from '../../../../../renderer/games/magical-arena/modes/ascent/rules/tower-fight';

export const START = { seed: 4, fighter: 'challenger', rank: 0, locked: [] };
export const PLACING = { type: 'place', strike: 0, guard: 1 };
const BUILDS = { a: { health: 100, strength: 6, attack: 6 }, b: { health: 300, strength: 2, attack: 10 } };
const CLIMBER = newRun(START);

export const traitOf = (id) => RELICS[id] ?? FOES[id]?.rule ?? TWISTS[id] ?? FIGHTERS[id].knack;

/**
 * A fight in which only these relics, rules, knacks and twists hold. The champion shows 5 to attack and 3 to defend, so
 * with none a strike deals 6 × its die − 6, and a guard lets through 50 − 6 × its die.
 */
export function fightWith(ids, faces, { attackDie = 5, wounds = 10, foeWounds = 50, toCome = 1, ...moment } = {}) {
  const climber = {
    ...CLIMBER,
    fighter: ids.find((id) => id in FIGHTERS) ?? 'challenger',
    relics: ids.filter((id) => id in RELICS),
  };
  const traits = ids.filter((id) => !(id in TWISTS)).map(traitOf);
  const matchup = { ...matchupOf(climber, { champion: 'bone-king', isCrowned: false }), builds: BUILDS, traits };
  const { snapshot } = TowerFight.begin(matchup, wounds, Random.fromSeed(1));
  const shown = { attackDie, defenceDie: 3, twist: ids.find((id) => id in TWISTS) ?? null };
  const table = { hand: faces.map((face, die) => ({ die, face })), exchanges: Array(toCome + 1).fill(shown), kept: [] };
  const sides = { ...snapshot.sides, b: { ...snapshot.sides.b, wounds: foeWounds } };
  return new TowerFight(matchup, { ...snapshot, table, sides, round: 2, lastStrike: 3, ...moment });
}

import { at, bestOf, sum } from '../../../../../core/lists';
import type { Build } from '../../../common/rules/player';
import { FOES } from '../content/champions';
import { FIGHTERS } from '../content/fighters';
import { RELICS } from '../content/relics';
import { CROWN, FLOORS, FORGINGS, PRIDE, PROUD_TIERS, RANKS, temperTrait } from '../content/tower';
import type { Cut, Foe, Run } from '../schema';
import type { Matchup } from './tower-fight';
import type { Tool, Trait } from './traits';
import { TOOLS } from './traits';
/** What a player can see of a climb between fights. It leaves out the seed. */
export type Climber = Omit<Run, 'seed' | 'stage'>;

export function buildOf({ fighter, gains }: Climber): Build {
  const stat = (name: keyof Build): number => Math.max(1, FIGHTERS[fighter].build[name] + gains[name]);
  return { health: stat('health'), strength: stat('strength'), attack: stat('attack') };
}

export const healthOf = (climber: Climber): number => Math.max(0, buildOf(climber).health - climber.wounds);

/** What so great a share of full health would really restore. */
export function healingOf(climber: Climber, share: number): number {
  return Math.min(climber.wounds, Math.round(share * buildOf(climber).health));
}

export const restFor = (climber: Climber): number => healingOf(climber, at(RANKS, climber.rank).rest);

export function withGains<Who extends Climber>(
  climber: Who,
  { health = 0, strength = 0, attack = 0 }: Partial<Build>,
): Who {
  const { gains } = climber;
  return {
    ...climber,
    gains: { health: gains.health + health, strength: gains.strength + strength, attack: gains.attack + attack },
  };
}

/** One for each forging's worth of health that has been gained, to the nearest, so that a small bargain takes none away. */
export const temperOf = ({ fighter, gains }: Climber): number =>
  FIGHTERS[fighter].takesNoTemper ? 0 : Math.max(0, Math.round(gains.health / FORGINGS.health));

/** Those that are the climber's own, and not a relic's. */
export function knacksOf(climber: Climber): Trait[] {
  const temper = temperOf(climber);
  return [FIGHTERS[climber.fighter].knack, ...(temper > 0 ? [temperTrait(temper)] : [])];
}

export const traitsOf = (climber: Climber): Trait[] => [
  ...knacksOf(climber),
  ...climber.relics.map((relic) => RELICS[relic]),
];

/** Each face that is cut goes to the next die along, so that no one die takes them all. */
function afterCut(dice: number[][], { from, to, faces, dice: held }: Cut): number[][] {
  const cutDice = dice.map((die) => [...die]);
  for (let done = 0; done < faces; done++) {
    const die = bestOf(cutDice.slice(0, held), (each) => each.filter((face) => face === from).length);
    if (die.includes(from)) die[die.indexOf(from)] = to;
  }
  return cutDice;
}

/** The faces of each die, as the forge and the relics have left them. */
export function diceOf(climber: Climber): number[][] {
  const traits = traitsOf(climber);
  const uncut = [...FIGHTERS[climber.fighter].dice, ...traits.flatMap(({ die }) => (die ? [die] : []))];
  const recut = (face: number): number => traits.find((trait) => trait.recut?.[0] === face)?.recut?.[1] ?? face;
  return climber.cuts.reduce(afterCut, uncut).map((die) => die.map(recut));
}

export const facesShowing = (climber: Climber, face: number): number =>
  diceOf(climber)
    .flat()
    .filter((each) => each === face).length;

export function foeBuildOf({ floor, rank }: Climber, { champion, isCrowned }: Foe): Build {
  const { health, strength, attack } = at(FLOORS, floor);
  const { shape } = FOES[champion];
  const { foeHealth, sharpFrom } = at(RANKS, rank);
  return {
    health: Math.round(health * shape.health * foeHealth * (isCrowned ? CROWN.health : 1)),
    strength: Math.round(strength * shape.strength),
    attack: Math.round(attack * shape.attack) + Number(floor >= sharpFrom),
  };
}

export const isProud = ({ floor }: Climber): boolean => PROUD_TIERS.includes(at(FLOORS, floor).tier);

export function matchupOf(climber: Climber, foe: Foe): Matchup {
  const traits = traitsOf(climber);
  const { toolsLost, furyRound } = at(RANKS, climber.rank);
  const usesOf = (tool: Tool): number =>
    sum(traits.map(({ tools }) => tools?.[tool] ?? 0)) -
    (FIGHTERS[climber.fighter].knack.tools?.[tool] ? toolsLost : 0);
  return {
    builds: { a: buildOf(climber), b: foeBuildOf(climber, foe) },
    traits: [...traits, FOES[foe.champion].rule, ...(isProud(climber) ? [PRIDE] : [])],
    twists: FOES[foe.champion].twists,
    dice: diceOf(climber),
    tools: Object.fromEntries(TOOLS.map((tool) => [tool, usesOf(tool)])) as Matchup['tools'],
    furyRound,
  };
}

import { at } from '../../../../../core/lists';
import { FACES } from '../../../common/rules/dice';
import type { Build } from '../../../common/rules/player';
import { TOWER_CHAMPIONS } from '../content/champion-rules';
import { FIGHTERS } from '../content/fighters';
import { RELICS } from '../content/relics';
import { CROWN, FLOORS, FORGINGS, RANKS } from '../content/tower';
import type { Foe, Run } from '../schema';
import type { Matchup } from './tower-fight';
import { TOOLS, type Tool, type Trait } from './traits';

/** What a player can see of a run between fights. It leaves out the seed. */
export type Climber = Pick<Run, 'fighter' | 'rank' | 'floor' | 'wounds' | 'forged' | 'relics' | 'beaten'>;

export function buildOf({ fighter, forged }: Climber): Build {
  const stat = (name: keyof Build): number =>
    FIGHTERS[fighter].build[name] + FORGINGS[name] * forged.filter((each) => each === name).length;
  return { health: stat('health'), strength: stat('strength'), attack: stat('attack') };
}

export function healthOf(climber: Climber): number {
  return Math.max(0, buildOf(climber).health - climber.wounds);
}

/** What a rest would restore. */
export function restFor(climber: Climber): number {
  return Math.min(climber.wounds, Math.round(at(RANKS, climber.rank).rest * buildOf(climber).health));
}

function traitsOf({ fighter, relics }: Climber): Trait[] {
  return [FIGHTERS[fighter].knack, ...relics.map((relic) => RELICS[relic])];
}

export function foeBuildOf({ floor, rank }: Climber, { champion, isCrowned }: Foe): Build {
  const { health, strength, attack } = at(FLOORS, floor);
  const { shape } = TOWER_CHAMPIONS[champion];
  const { foeHealth, sharpFrom } = at(RANKS, rank);
  return {
    health: Math.round(health * shape.health * foeHealth * (isCrowned ? CROWN.health : 1)),
    strength: Math.round(strength * shape.strength),
    attack: Math.round(attack * shape.attack) + (isCrowned ? CROWN.attack : 0) + Number(floor >= sharpFrom),
  };
}

export function matchupOf(climber: Climber, foe: Foe): Matchup {
  const traits = traitsOf(climber);
  const { rerollsLost, furyRound } = at(RANKS, climber.rank);
  const recut = (face: number): number => traits.find((trait) => trait.recut?.[0] === face)?.recut?.[1] ?? face;
  const usesOf = (tool: Tool): number =>
    traits.reduce((sum, { tools }) => sum + (tools?.[tool] ?? 0), tool === 'reroll' ? -rerollsLost : 0);
  return {
    builds: { a: buildOf(climber), b: foeBuildOf(climber, foe) },
    traits: [...traits, TOWER_CHAMPIONS[foe.champion].rule],
    dice: [FACES, FACES, ...traits.flatMap(({ die }) => (die ? [die] : []))].map((faces) => faces.map(recut)),
    tools: Object.fromEntries(TOOLS.map((tool) => [tool, usesOf(tool)])) as Matchup['tools'],
    furyRound,
  };
}

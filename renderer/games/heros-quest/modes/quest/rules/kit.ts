import { sum } from '../../../../../core/lists';
import { type HeroClass, RULE_SETS, type RuleSet } from '../../../common/content/rule-sets';
import { type Chance, chancesOf } from '../../../common/rules/chances';
import { type Knacks, NO_KNACKS, SKILL_IDS, SKILLS, type SkillId } from '../content/skills';
import { GUARDS, SET_UPS, type Technique, technique } from '../content/techniques';
import type { Action } from '../happenings';

export type KnownMove = Technique & { action: Action };

/** All that follows from a hero's class and skills. */
export interface Kit {
  /** The balanced rules, with what this hero's boons have added. */
  rules: RuleSet;
  chances: Chance[];
  knacks: Knacks;
  /** In the order shown. */
  moves: KnownMove[];
  guard: KnownMove;
}

const known = (action: Action, use: Technique): KnownMove => ({ action, ...use });

const OWN_MOVES: Record<HeroClass, KnownMove[]> = {
  ranger: [known('pick-up-arrows', technique({}))],
  mage: [known('heal', technique({ at: 'friend' }))],
  barbarian: [],
};
const RECOVERIES = [
  known('rest', technique({ energy: 0 })),
  known('health-potion', technique({})),
  known('energy-potion', technique({})),
];

const LEARNT_MOVES = new Map(
  SKILL_IDS.flatMap((id) => {
    const skill = SKILLS[id];
    return 'use' in skill ? [[id, known(id, skill.use)]] : [];
  }),
);

function assembled(hero: HeroClass, ids: SkillId[]): Kit {
  const boons = ids.map((id) => SKILLS[id]).filter((skill) => 'text' in skill);
  const knacks: Knacks = Object.assign({ ...NO_KNACKS }, ...boons.map((boon) => boon.knacks));
  const base = RULE_SETS.balanced;
  const attack = base[hero].attack.map((band) => ({
    ...band,
    damage: band.damage + sum(boons.map(({ damage }) => damage?.[band.name] ?? 0)),
  }));

  const [{ use: guarding }, { use: settingUp }] = [GUARDS[hero], SET_UPS[hero]];
  const strength = guarding.block > 0 ? 'block' : 'weakens';
  const guard = known('guard', { ...guarding, [strength]: guarding[strength] + knacks.guarding });
  return {
    rules: {
      ...base,
      [hero]: { ...base[hero], attack },
      heal: [base.heal[0] + knacks.healing, base.heal[1] + knacks.healing],
    },
    chances: chancesOf(attack),
    knacks,
    guard,
    moves: [
      known('attack', technique({ at: 'foe', special: Number(hero === 'ranger'), rolls: 1 })),
      guard,
      known('set-up', { ...settingUp, opening: settingUp.opening + knacks.settingUp }),
      ...ids.flatMap((id) => LEARNT_MOVES.get(id) ?? []),
      ...OWN_MOVES[hero],
      ...RECOVERIES,
    ],
  };
}

/** A bot brings one fight to life thousands of times, always with the same lists of skills. */
const kits = { ranger: new WeakMap(), mage: new WeakMap(), barbarian: new WeakMap() } satisfies Record<
  HeroClass,
  WeakMap<SkillId[], Kit>
>;

export function kitOf(hero: HeroClass, skills: SkillId[]): Kit {
  const kit: Kit = kits[hero].get(skills) ?? assembled(hero, skills);
  kits[hero].set(skills, kit);
  return kit;
}

import { at } from '../../../../../core/lists';
import type { HeroClass } from '../../../common/content/rule-sets';
import { Character } from '../../../common/rules/character';
import { type Act, MONSTERS, type MonsterId, type MonsterKind, type Traits } from '../content/monsters';
import { type Conditions, type Intent, type MonsterSnapshot, NO_CONDITIONS } from '../schema';

export const isAimedBlow = (act: Act): boolean => act === 'attack' || act === 'feed';
export const isHarmful = (act: Act): boolean => isAimedBlow(act) || act === 'sweep' || act === 'explode';

/** A monster's ID is its kind, and which of that kind it is in its fight, from 1. */
export const kindOf = (id: string): MonsterId => id.slice(0, id.lastIndexOf('-')) as MonsterId;
export const numberOf = (id: string): number => Number(id.slice(id.lastIndexOf('-') + 1));

export function newMonster(kind: MonsterId, others: Monster[], healthScale: number): MonsterSnapshot {
  const twins = others.filter((other) => other.kind === kind);
  const most = Math.round(MONSTERS[kind].health * healthScale);
  return {
    id: `${kind}-${1 + Math.max(0, ...twins.map(({ id }) => numberOf(id)))}`,
    kind,
    health: { value: most, most },
    conditions: NO_CONDITIONS,
    openedBy: null,
    // Twins start out of step, so that they do not do everything together.
    beat: others.some(({ isBoss }) => isBoss) ? 0 : twins.length,
    intent: null,
    harmBy: { ranger: 0, mage: 0, barbarian: 0 },
    harmThisRound: 0,
    hasRisen: false,
    hasFled: false,
  };
}

/** It shows what it will do, and then does exactly that, unless a hero interferes. */
export class Monster extends Character {
  readonly id: string;
  readonly kind: MonsterId;
  readonly traits: Traits;
  readonly isBoss: boolean;
  readonly conditions: Conditions;
  readonly harmBy: Record<HeroClass, number>;
  openedBy: HeroClass | null;
  intent: Intent | null;
  harmThisRound: number;
  hasRisen: boolean;
  hasFled: boolean;
  #beat: number;

  constructor(snapshot: MonsterSnapshot) {
    const { name, traits, isBoss = false } = MONSTERS[snapshot.kind];
    super(name, snapshot.health);
    this.id = snapshot.id;
    this.kind = snapshot.kind;
    this.traits = traits;
    this.isBoss = isBoss;
    this.conditions = { ...snapshot.conditions };
    this.harmBy = { ...snapshot.harmBy };
    this.openedBy = snapshot.openedBy;
    this.intent = snapshot.intent;
    this.harmThisRound = snapshot.harmThisRound;
    this.hasRisen = snapshot.hasRisen;
    this.hasFled = snapshot.hasFled;
    this.#beat = snapshot.beat;
  }

  /** For the felling blow, with what it has stolen. */
  get glory(): number {
    return MONSTERS[this.kind].glory + this.conditions.loot;
  }

  /** The health that it will get up with, if it is brought down now. */
  get spareLife(): number {
    return this.hasRisen ? 0 : (this.traits.rises ?? 0);
  }

  /** The damage that its coming move holds for a hero. */
  threatTo(hero: HeroClass): number {
    const { intent } = this;
    return intent && (intent.target ?? hero) === hero && isHarmful(intent.act) ? intent.power : 0;
  }

  /** Moves on through its pattern. */
  nextBeat(): MonsterKind['pattern'][number] {
    const { pattern } = MONSTERS[this.kind];
    return at(pattern, this.#beat++ % pattern.length);
  }

  snapshot(): MonsterSnapshot {
    const { id, kind, openedBy, intent, harmThisRound, hasRisen, hasFled } = this;
    return {
      id,
      kind,
      health: { value: this.health, most: this.maxHealth },
      conditions: { ...this.conditions },
      openedBy,
      beat: this.#beat,
      intent,
      harmBy: { ...this.harmBy },
      harmThisRound,
      hasRisen,
      hasFled,
    };
  }
}

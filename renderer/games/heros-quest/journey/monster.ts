import { at, bestOf } from '../../../core/lists';
import { type Act, type Aim, MONSTERS, type MonsterId } from '../content/monsters';
import type { HeroClass } from '../content/rule-sets';
import { Character } from '../rules/character';
import type { Adventurer, Field } from './field';
import type { Intent, MonsterSnapshot } from './stored';

export const isHarmful = (act: Act): boolean => act === 'attack' || act === 'sweep' || act === 'explode';

function aimedAt(aim: Aim, field: Field): HeroClass {
  const { heroes, dice } = field;
  if (aim === 'anyone') return at(heroes, dice.between(0, heroes.length - 1)).heroClass;
  if (aim === 'proudest') return bestOf(heroes, (hero) => field.gloryOf(hero)).heroClass;
  return bestOf(heroes, ({ health }) => (aim === 'weakest' ? -health : health)).heroClass;
}

export function newMonster(kind: MonsterId, others: Monster[], healthScale: number): MonsterSnapshot {
  const twins = others.filter((other) => other.kind === kind);
  const number = 1 + Math.max(0, ...twins.map(({ id }) => Number(id.split('-').at(-1))));
  const most = Math.round(MONSTERS[kind].health * healthScale);
  // Twins start out of step, so that they do not do everything together.
  const beat = others.some(({ isBoss }) => isBoss) ? 0 : twins.length;
  return {
    id: `${kind}-${number}`,
    kind,
    health: { value: most, most },
    block: 0,
    beat,
    intent: null,
    might: 0,
    bleeding: 0,
    mark: 0,
    loot: 0,
  };
}

/** It shows what it will do, and then does exactly that, unless a hero interferes. */
export class Monster extends Character {
  readonly id: string;
  readonly kind: MonsterId;
  readonly #state: MonsterSnapshot;

  constructor(snapshot: MonsterSnapshot) {
    super(MONSTERS[snapshot.kind].name, snapshot.health);
    this.id = snapshot.id;
    this.kind = snapshot.kind;
    this.#state = { ...snapshot };
    this.gainBlock(snapshot.block);
  }

  get intent(): Intent | null {
    return this.isAlive ? this.#state.intent : null;
  }

  get isBoss(): boolean {
    return MONSTERS[this.kind].isBoss ?? false;
  }

  /** Added to every hit on it. */
  get mark(): number {
    return this.#state.mark;
  }

  get bleeding(): number {
    return this.#state.bleeding;
  }

  get loot(): number {
    return this.#state.loot;
  }

  /** The damage that its coming move holds for a hero. */
  threatTo(hero: HeroClass): number {
    const { intent } = this;
    return intent && isHarmful(intent.act) && (intent.target ?? hero) === hero ? intent.power : 0;
  }

  afflict(affliction: 'bleeding' | 'mark' | 'might', by: number): void {
    this.#state[affliction] += by;
  }

  weaken(by: number): void {
    const { intent } = this;
    if (intent) this.#state.intent = { ...intent, power: Math.max(0, intent.power - by) };
  }

  /** A boss is only slowed. */
  stop(): void {
    if (this.isBoss) this.weaken(Math.ceil((this.intent?.power ?? 0) / 2));
    else this.#state.intent = null;
  }

  /** Turns an attack that is aimed at `from`, or at anybody. */
  divert(to: HeroClass, from?: HeroClass): void {
    const { intent } = this;
    if (intent?.act === 'attack' && intent.target === (from ?? intent.target))
      this.#state.intent = { ...intent, target: to };
  }

  plan(field: Field, harmScale: number): void {
    const { pattern } = MONSTERS[this.kind];
    const [act, base, aim] = at(pattern, this.#state.beat++ % pattern.length);
    const power = isHarmful(act) ? Math.round(base * harmScale) + this.#state.might : base;
    this.#state.intent = { act, power, target: aim ? aimedAt(aim, field) : null };
  }

  move(field: Field): void {
    const { intent } = this;
    this.#state.intent = null;
    field.note({ type: 'moved', who: this.id, act: intent?.act ?? null, target: intent?.target ?? null });
    if (!intent) return;
    const victims = field.heroes.filter(({ heroClass }) => (intent.target ?? heroClass) === heroClass);
    this.#carryOut(intent, victims, field);
  }

  /** Falls by nobody's hand, and so for nobody's glory. */
  perish(field: Field): void {
    this.takeDamage(this.health + this.block);
    field.note({ type: 'downed', who: this.id });
  }

  snapshot(): MonsterSnapshot {
    return {
      ...this.#state,
      health: { value: this.health, most: this.maxHealth },
      block: this.block,
      intent: this.intent,
    };
  }

  #carryOut({ act, power }: Intent, victims: Adventurer[], field: Field): void {
    const { minion } = MONSTERS[this.kind];
    const neediest = bestOf(field.monsters, ({ wounds }) => wounds);
    if (isHarmful(act)) for (const hero of victims) field.maul(this, hero, power);
    switch (act) {
      case 'explode':
        return this.perish(field);
      case 'steal':
        for (const hero of victims) this.#state.loot -= field.honour(hero, 'theft', -power);
        return;
      case 'drain':
        for (const hero of victims)
          field.note({ type: 'gained', who: hero.heroClass, what: 'energy', amount: -hero.gainEnergy(-power) });
        return;
      case 'shield':
        return field.shield(neediest, power);
      case 'mend':
        return field.mend(neediest, power);
      case 'rally':
        for (const monster of field.monsters) {
          monster.afflict('might', power);
          field.note({ type: 'gained', who: monster.id, what: 'might', amount: power });
        }
        return;
      case 'summon':
        return minion && field.summon(minion);
    }
  }
}

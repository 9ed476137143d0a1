import { at } from '../../../../../core/lists';
import type { HeroClass } from '../../../common/content/rule-sets';
import { Character } from '../../../common/rules/character';
import { type Act, type Aim, MONSTERS, type MonsterId } from '../content/monsters';
import type { Intent, MonsterSnapshot } from '../schema';

export const isHarmful = (act: Act): boolean => act === 'attack' || act === 'sweep' || act === 'explode';

/** Which of its kind it is in this fight, from 1. */
export const numberOf = ({ id, kind }: Pick<MonsterSnapshot, 'id' | 'kind'>): number =>
  Number(id.slice(kind.length + 1));

export function newMonster(kind: MonsterId, others: Monster[], healthScale: number): MonsterSnapshot {
  const twins = others.filter((other) => other.kind === kind);
  const number = 1 + Math.max(0, ...twins.map(numberOf));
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

  plan(targetFor: (aim: Aim) => HeroClass, harmScale: number): void {
    const { pattern } = MONSTERS[this.kind];
    const [act, base, aim] = at(pattern, this.#state.beat++ % pattern.length);
    const power = isHarmful(act) ? Math.round(base * harmScale) + this.#state.might : base;
    this.#state.intent = { act, power, target: aim ? targetFor(aim) : null };
  }

  /** Returns what it had shown, which it then no longer intends. */
  spendIntent(): Intent | null {
    const { intent } = this;
    this.#state.intent = null;
    return intent;
  }

  pocket(glory: number): void {
    this.#state.loot += glory;
  }

  snapshot(): MonsterSnapshot {
    return {
      ...this.#state,
      health: { value: this.health, most: this.maxHealth },
      block: this.block,
      intent: this.intent,
    };
  }
}

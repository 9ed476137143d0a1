import type { RuleSet } from '../content/rule-sets';
import { Character, type HeroSnapshot } from './character';
import { Gauge } from './gauge';
import type { Dice, Move, QuestEvent } from './moves';

export class Barbarian extends Character {
  readonly heroClass = 'barbarian';
  readonly #rage: Gauge;

  constructor(hero: HeroSnapshot, rules: RuleSet) {
    super(hero, rules);
    this.#rage = new Gauge(hero.special);
  }

  override get force(): number {
    return this.#rage.missing === 0 ? 2 : 1;
  }

  swingAxe(target: Character, dice: Dice): QuestEvent {
    this.spendEnergy();
    return this.strike(target, dice, ({ gain }) => {
      if (this.#rage.missing === 0) this.#rage.change(-this.#rage.most);
      return this.#rage.change(gain);
    });
  }

  override snapshot(): HeroSnapshot {
    return { ...super.snapshot(), special: this.#rage.snapshot() };
  }

  protected ownRefusal({ type }: Move): string | null {
    return type === 'attack' ? null : 'The Barbarian has only the axe.';
  }

  protected performOwn(_move: Move, target: Character, dice: Dice): QuestEvent {
    return this.swingAxe(target, dice);
  }
}

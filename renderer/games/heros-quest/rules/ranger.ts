import type { RuleSet, Span } from '../content/rule-sets';
import { Character, type HeroSnapshot } from './character';
import { Gauge } from './gauge';
import type { Dice, Move, QuestEvent } from './moves';

/** How many of the missing arrows a search turns up. */
function arrowsFound(missing: number): Span {
  return missing <= 2 ? [missing, missing] : [2, missing - 1];
}

export class Ranger extends Character {
  readonly heroClass = 'ranger';
  readonly #arrows: Gauge;

  constructor(hero: HeroSnapshot, rules: RuleSet) {
    super(hero, rules);
    this.#arrows = new Gauge(hero.special);
  }

  fireBow(target: Character, dice: Dice): QuestEvent {
    this.spendEnergy(this.#arrows.value > 0);
    this.#arrows.change(-1);
    return this.strike(target, dice, ({ gain }) => this.gainEnergy(gain));
  }

  pickUpArrows(dice: Dice): QuestEvent {
    this.spendEnergy();
    const [least, most] = arrowsFound(this.#arrows.missing);
    return {
      type: 'gathered',
      hero: this.heroClass,
      arrows: this.#arrows.change(least === most ? least : dice.between(least, most)),
    };
  }

  override snapshot(): HeroSnapshot {
    return { ...super.snapshot(), special: this.#arrows.snapshot() };
  }

  protected ownRefusal({ type }: Move): string | null {
    if (type === 'attack') return this.#arrows.value === 0 ? 'The quiver is empty.' : null;
    if (type === 'pick-up-arrows') return this.#arrows.missing === 0 ? 'The quiver is full.' : null;
    return 'Only the Mage can heal.';
  }

  protected performOwn({ type }: Move, target: Character, dice: Dice): QuestEvent {
    return type === 'attack' ? this.fireBow(target, dice) : this.pickUpArrows(dice);
  }
}

import type { Span } from '../content/rule-sets';
import { Hero } from './hero';
import type { Dice, FightEvent, Move, Refusal } from './moves';

/** How many of the missing arrows a search turns up. */
function arrowsFound(missing: number): Span {
  return missing <= 2 ? [missing, missing] : [2, missing - 1];
}

export class Ranger extends Hero {
  readonly heroClass = 'ranger';

  fireBow(target: Hero, dice: Dice): FightEvent {
    this.spendEnergy(this.special.value > 0);
    this.special.change(-1);
    return this.strike(target, dice);
  }

  pickUpArrows(dice: Dice): FightEvent {
    this.spendEnergy();
    return { type: 'gathered', hero: this.heroClass, arrows: this.#findArrows(dice) };
  }

  #findArrows(dice: Dice): number {
    const [least, most] = arrowsFound(this.special.missing);
    return this.special.change(least === most ? least : dice.between(least, most));
  }

  protected ownRefusal({ type }: Move): Refusal | null {
    if (type === 'attack') return this.special.value === 0 ? 'quiver-empty' : null;
    if (type === 'pick-up-arrows') return this.special.missing === 0 ? 'quiver-full' : null;
    return 'not-the-mage';
  }

  protected performOwn({ type }: Move, target: Hero, dice: Dice): FightEvent {
    return type === 'attack' ? this.fireBow(target, dice) : this.pickUpArrows(dice);
  }
}

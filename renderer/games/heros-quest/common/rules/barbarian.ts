import type { Band } from '../content/rule-sets';
import { Hero } from './hero';
import type { Dice, FightEvent, Move, Refusal } from './moves';

export class Barbarian extends Hero {
  readonly heroClass = 'barbarian';

  override get force(): number {
    return this.special.missing === 0 ? 2 : 1;
  }

  swingAxe(target: Hero, dice: Dice): FightEvent {
    this.spendEnergy();
    return this.strike(target, dice);
  }

  protected override reward({ gain }: Band): number {
    if (this.special.missing === 0) this.special.change(-this.special.most);
    return this.special.change(gain);
  }

  protected ownRefusal({ type }: Move): Refusal | null {
    return type === 'attack' ? null : 'only-the-axe';
  }

  protected performOwn(_move: Move, target: Hero, dice: Dice): FightEvent {
    return this.swingAxe(target, dice);
  }
}

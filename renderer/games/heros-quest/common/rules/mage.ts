import { Hero } from './hero';
import type { Dice, FightEvent, Move, Refusal } from './moves';

export class Mage extends Hero {
  readonly heroClass = 'mage';

  throwFireball(target: Hero, dice: Dice): FightEvent {
    this.spendEnergy();
    return this.strike(target, dice);
  }

  healPlayer(target: Hero, dice: Dice): FightEvent {
    this.spendEnergy(target.isAlive);
    if (target !== this) target.allyWithMage();
    return {
      type: 'healed',
      hero: this.heroClass,
      target: target.heroClass,
      health: target.recover(dice.between(...this.rules.heal)),
    };
  }

  protected ownRefusal({ type }: Move, target: Hero): Refusal | null {
    if (type === 'pick-up-arrows') return 'not-the-ranger';
    // A rival at full health may still be healed, for the alliance.
    return type === 'heal' && target === this && this.health === this.maxHealth ? 'health-full' : null;
  }

  protected performOwn({ type }: Move, target: Hero, dice: Dice): FightEvent {
    return type === 'attack' ? this.throwFireball(target, dice) : this.healPlayer(target, dice);
  }
}

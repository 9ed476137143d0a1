import { type Band, D20, type HeroClass, type RuleSet } from '../content/rule-sets';
import { Character } from './character';
import { Gauge, type Level } from './gauge';
import type { Dice, FightEvent, Move, Refusal } from './moves';

export interface HeroSnapshot {
  name: string;
  health: Level;
  energy: Level;
  healthPotions: number;
  energyPotions: number;
  /** Arrows or rage. The Mage has neither. */
  special: Level;
  /** Healed by the Mage, and so unable to attack the Mage on the next turn. */
  allied: boolean;
}

export const ACTION_COST = 1;

/** A roll on a hero's table, before it lands on anybody. */
export type Blow = Pick<Extract<FightEvent, { type: 'attacked' }>, 'roll' | 'band' | 'damage' | 'gain' | 'doubled'>;

/** What all heroes share. */
export abstract class Hero extends Character {
  abstract readonly heroClass: HeroClass;
  protected readonly rules: RuleSet;
  /** Arrows or rage. */
  protected readonly special: Gauge;
  readonly #energy: Gauge;
  #healthPotions: number;
  #energyPotions: number;
  #allied: boolean;

  constructor(hero: HeroSnapshot, rules: RuleSet) {
    super(hero.name, hero.health);
    this.rules = rules;
    this.special = new Gauge(hero.special);
    this.#energy = new Gauge(hero.energy);
    this.#healthPotions = Math.max(0, hero.healthPotions);
    this.#energyPotions = Math.max(0, hero.energyPotions);
    this.#allied = hero.allied;
  }

  get energy(): number {
    return this.#energy.value;
  }

  get healthPotions(): number {
    return this.#healthPotions;
  }

  /** Arrows or rage. */
  get specialLeft(): number {
    return this.special.value;
  }

  get isAllied(): boolean {
    return this.#allied;
  }

  /** Health, counting the potions still to be drunk. */
  get stamina(): number {
    return this.health + this.#healthPotions * this.potionWorth('health');
  }

  /** What the next attack's damage is multiplied by. */
  get force(): number {
    return 1;
  }

  /** What a potion would restore. */
  potionWorth(potion: 'health' | 'energy'): number {
    return Math.floor((potion === 'health' ? this.maxHealth : this.#energy.most) / 2);
  }

  allyWithMage(): void {
    this.#allied = true;
  }

  endTruce(): void {
    this.#allied = false;
  }

  /** Why the hero cannot make a move, or null. A class adds its own reasons. */
  refusal(move: Move, target: Hero): Refusal | null {
    if (move.type === 'rest') return null;
    if (!target.isAlive) return 'target-fallen';
    if (move.type === 'health-potion' && this.#healthPotions === 0) return 'no-health-potion';
    if (move.type === 'energy-potion' && this.#energyPotions === 0) return 'no-energy-potion';
    if (this.energy < ACTION_COST) return 'no-energy';
    if (move.type === 'health-potion') return this.wounds === 0 ? 'health-full' : null;
    if (move.type === 'energy-potion') return this.#energy.missing === 0 ? 'energy-full' : null;
    if (move.type !== 'attack') return this.ownRefusal(move, target);
    if (target === this) return 'own-target';
    return this.#allied && target.heroClass === 'mage' ? 'allied' : this.ownRefusal(move, target);
  }

  /** Makes a move that `refusal` allows. */
  perform(move: Move, target: Hero, dice: Dice): FightEvent {
    if (move.type === 'rest') return this.rest(dice);
    if (move.type === 'health-potion') return this.drinkHealthPotion();
    return move.type === 'energy-potion' ? this.drinkEnergyPotion() : this.performOwn(move, target, dice);
  }

  rest(dice: Dice): FightEvent {
    const { health, energy } = this.rules.rest;
    return {
      type: 'rested',
      hero: this.heroClass,
      health: this.recover(dice.between(...health)),
      energy: this.gainEnergy(dice.between(...energy)),
    };
  }

  drinkHealthPotion(): FightEvent {
    this.spendEnergy(this.#healthPotions > 0);
    this.#healthPotions--;
    return { type: 'drank', hero: this.heroClass, potion: 'health', amount: this.recover(this.potionWorth('health')) };
  }

  drinkEnergyPotion(): FightEvent {
    this.spendEnergy(this.#energyPotions > 0);
    this.#energyPotions--;
    return {
      type: 'drank',
      hero: this.heroClass,
      potion: 'energy',
      amount: this.gainEnergy(this.potionWorth('energy')),
    };
  }

  snapshot(): HeroSnapshot {
    return {
      name: this.name,
      health: { value: this.health, most: this.maxHealth },
      energy: this.#energy.snapshot(),
      healthPotions: this.#healthPotions,
      energyPotions: this.#energyPotions,
      special: this.special.snapshot(),
      allied: this.#allied,
    };
  }

  protected abstract ownRefusal(move: Move, target: Hero): Refusal | null;
  protected abstract performOwn(move: Move, target: Hero, dice: Dice): FightEvent;

  /** Throws, before anything has changed, for a caller that did not ask `refusal` first. */
  protected spendEnergy(hasTheMeans = true): void {
    if (!hasTheMeans || this.energy < ACTION_COST) throw new Error(`${this.name} cannot afford that`);
    this.#energy.change(-ACTION_COST);
  }

  /** Less than none takes it away. Returns how much it moved. */
  gainEnergy(energy: number): number {
    return this.#energy.change(energy);
  }

  /** The same for arrows or rage. */
  gainSpecial(amount: number): number {
    return this.special.change(amount);
  }

  rollBlow(dice: Dice): Blow {
    const { force } = this;
    const roll = dice.between(...D20);
    const band = this.rules[this.heroClass].attack.find(({ upTo }) => roll <= upTo);
    if (!band) throw new RangeError(`A d20 has no face ${roll}`);
    return { roll, band: band.name, damage: band.damage * force, gain: this.reward(band), doubled: force > 1 };
  }

  /** Applies a band's gain, and says how much took. */
  protected reward({ gain }: Band): number {
    return this.gainEnergy(gain);
  }

  protected strike(target: Hero, dice: Dice): FightEvent {
    const blow = this.rollBlow(dice);
    target.takeDamage(blow.damage);
    return { type: 'attacked', hero: this.heroClass, target: target.heroClass, ...blow };
  }
}

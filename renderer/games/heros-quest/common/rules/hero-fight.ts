import { at } from '../../../../core/lists';
import { CLASSES, type HeroClass, type RuleSet, type Span } from '../content/rule-sets';
import { Barbarian } from './barbarian';
import type { Hero, HeroSnapshot } from './hero';
import { Mage } from './mage';
import type { Dice, FightEvent, Move, Refusal } from './moves';
import { Ranger } from './ranger';

/** Everything that a player can see of a match. It holds no dice. */
export interface Position {
  heroes: Record<HeroClass, HeroSnapshot>;
  turn: HeroClass;
  round: number;
  winner: HeroClass | null;
}

export function byClass<T>(make: (heroClass: HeroClass) => T): Record<HeroClass, T> {
  return { ranger: make('ranger'), mage: make('mage'), barbarian: make('barbarian') };
}

const SPECIAL_MOVES: Record<HeroClass, Move[]> = {
  ranger: [{ type: 'pick-up-arrows' }],
  mage: CLASSES.map((target) => ({ type: 'heal', target })),
  barbarian: [],
};

/** Every move that a class ever has, in the order shown. */
export const MOVES = byClass((hero): Move[] => [
  ...CLASSES.filter((target) => target !== hero).map((target): Move => ({ type: 'attack', target })),
  ...SPECIAL_MOVES[hero],
  { type: 'rest' },
  { type: 'health-potion' },
  { type: 'energy-potion' },
]);

export function openingPosition(rules: RuleSet, names: Record<HeroClass, string>, dice: Dice): Position {
  const roll = ([least, most]: Span): number => (least === most ? least : dice.between(least, most));
  const heroes = byClass((heroClass): HeroSnapshot => {
    const spans = rules[heroClass];
    const [health, energy, healthPotions, energyPotions, special] = [
      roll(spans.health),
      roll(spans.energy),
      roll(spans.healthPotions),
      roll(spans.energyPotions),
      roll(spans.special),
    ];
    return {
      name: names[heroClass],
      health: { value: health, most: health },
      energy: { value: energy, most: energy },
      healthPotions,
      energyPotions,
      special: { value: heroClass === 'barbarian' ? 0 : special, most: special },
      allied: false,
    };
  });
  return { heroes, turn: 'ranger', round: 1, winner: null };
}

export function coldIn({ nightfall }: RuleSet, round: number): number {
  return nightfall === null ? 0 : Math.max(0, round - nightfall + 1);
}

/** A position brought to life, to be played on. Players, bots and their searches all move through this. */
export class HeroFight {
  readonly rules: RuleSet;
  readonly heroes: Record<HeroClass, Hero>;
  #turn: HeroClass;
  #round: number;
  #winner: HeroClass | null;

  constructor(rules: RuleSet, { heroes, turn, round, winner }: Position) {
    this.rules = rules;
    this.heroes = {
      ranger: new Ranger(heroes.ranger, rules),
      mage: new Mage(heroes.mage, rules),
      barbarian: new Barbarian(heroes.barbarian, rules),
    };
    this.#turn = turn;
    this.#round = round;
    this.#winner = winner;
  }

  get hero(): Hero {
    return this.heroes[this.#turn];
  }

  get round(): number {
    return this.#round;
  }

  get winner(): HeroClass | null {
    return this.#winner;
  }

  get legalMoves(): Move[] {
    return MOVES[this.#turn].filter((move) => this.refusal(move) === null);
  }

  refusal(move: Move): Refusal | null {
    return this.#winner ? 'over' : this.hero.refusal(move, this.targetOf(move));
  }

  /** A refused move changes nothing, and has no events. */
  play(move: Move, dice: Dice): FightEvent[] {
    if (this.refusal(move)) return [];
    const { hero } = this;
    const target = this.targetOf(move);
    const events = [hero.perform(move, target, dice)];
    hero.endTruce();
    this.#mourn(target, events);

    while (!this.#winner) {
      this.#passTurn();
      if (!this.hero.isAlive) continue;
      const cold = coldIn(this.rules, this.#round);
      if (cold > 0) events.push({ type: 'chilled', hero: this.#turn, damage: this.hero.takeDamage(cold) });
      if (this.hero.isAlive) break;
      this.#mourn(this.hero, events);
    }
    return events;
  }

  snapshot(): Position {
    return {
      heroes: byClass((hero) => this.heroes[hero].snapshot()),
      turn: this.#turn,
      round: this.#round,
      winner: this.#winner,
    };
  }

  targetOf(move: Move): Hero {
    return 'target' in move ? this.heroes[move.target] : this.hero;
  }

  #passTurn(): void {
    const next = (CLASSES.indexOf(this.#turn) + 1) % CLASSES.length;
    this.#turn = at(CLASSES, next);
    if (next === 0) this.#round++;
  }

  #mourn(hero: Hero, events: FightEvent[]): void {
    if (hero.isAlive) return;
    events.push({ type: 'fell', hero: hero.heroClass });
    for (const each of hero === this.heroes.mage ? Object.values(this.heroes) : [hero]) each.endTruce();
    const [survivor, another] = CLASSES.filter((each) => this.heroes[each].isAlive);
    if (!survivor || another) return;
    this.#winner = survivor;
    events.push({ type: 'won', hero: survivor });
  }
}

/** What a move would really do if its dice fell as `face` says, limits and all. The fight itself is untouched. */
export function rehearsed(fight: HeroFight, move: Move, face: Dice['between']): FightEvent | undefined {
  return new HeroFight(fight.rules, fight.snapshot()).play(move, { between: face })[0];
}

/** A position, and the events that led to it. */
export interface Frame {
  number: number;
  position: Position;
  /** The first frame has none. */
  move?: Move;
  events: FightEvent[];
}

import { at, sum } from '../../../../../core/lists';
import { CLASSES, type HeroClass, type RuleSet } from '../../../common/content/rule-sets';
import type { Character } from '../../../common/rules/character';
import type { Blow, Hero } from '../../../common/rules/hero';
import { byClass } from '../../../common/rules/hero-fight';
import type { Dice } from '../../../common/rules/moves';
import { DIFFICULTIES, type Difficulty, FRENZY_ROUND, GLORY } from '../content/lands';
import { MONSTERS, type MonsterId } from '../content/monsters';
import type { SkillId } from '../content/skills';
import type { MonsterFightSnapshot, Party, Renown } from '../schema';
import { BarbarianOnTheRoad } from './barbarian';
import { actionsOf, costOf } from './deeds';
import type { Action, Adventurer, Deed, Feat, Field, Happening } from './field';
import { rulesOf } from './growth';
import { MageOnTheRoad } from './mage';
import { Monster, newMonster } from './monster';
import { aimedAt, makeMove, perish } from './monster-moves';
import { RangerOnTheRoad } from './ranger';

const ON_THE_ROAD = { ranger: RangerOnTheRoad, mage: MageOnTheRoad, barbarian: BarbarianOnTheRoad };
const MOST_MONSTERS = 3;

/** What an encounter needs of the journey round it. */
export interface Setting {
  party: Party;
  difficulty: Difficulty;
  leg: number;
}

export const isHeroClass = (who: string | undefined): who is HeroClass => CLASSES.some((hero) => hero === who);
const idOf = (who: Character): string => (who instanceof Monster ? who.id : (who as Hero).heroClass);

/** A fight against monsters, brought to life to be played on. Each round the heroes move, and then the monsters. */
export class MonsterFight implements Field {
  readonly dice: Dice;
  readonly rules: RuleSet;
  readonly party: Record<HeroClass, Adventurer>;
  readonly #setting: Setting;
  readonly #renown: Record<HeroClass, Renown>;
  readonly #claimed: string[];
  #monsters: Monster[];
  #round: number;
  #waiting: string[];
  #happenings: Happening[] = [];

  constructor(setting: Setting, skirmish: MonsterFightSnapshot, dice: Dice, rules = rulesOf(setting.party)) {
    this.dice = dice;
    this.rules = rules;
    this.party = byClass((hero) => new ON_THE_ROAD[hero](setting.party[hero].hero, rules));
    for (const hero of CLASSES) this.party[hero].gainBlock(skirmish.blocks[hero]);
    this.#setting = setting;
    this.#renown = byClass((hero) => ({ ...setting.party[hero].renown }));
    this.#claimed = [...skirmish.claimed];
    this.#monsters = skirmish.monsters.map((monster) => new Monster(monster));
    this.#round = skirmish.round;
    this.#waiting = [...skirmish.waiting];
  }

  static begin(setting: Setting, pack: MonsterId[], dice: Dice): MonsterFight {
    const fight = new MonsterFight(
      setting,
      { monsters: [], round: 0, waiting: [], blocks: byClass(() => 0), claimed: [] },
      dice,
    );
    for (const kind of pack) fight.summon(kind);
    fight.#beginRound();
    return fight;
  }

  get round(): number {
    return this.#round;
  }

  get heroes(): Adventurer[] {
    return CLASSES.map((hero) => this.party[hero]).filter(({ isAlive }) => isAlive);
  }

  get monsters(): Monster[] {
    return this.#monsters.filter(({ isAlive }) => isAlive);
  }

  get outcome(): 'won' | 'lost' | null {
    if (!CLASSES.some((hero) => this.party[hero].isAlive)) return 'lost';
    return this.#monsters.some(({ isAlive }) => isAlive) ? null : 'won';
  }

  /** Null while it is a monster's. */
  get turn(): HeroClass | null {
    const [next] = this.#waiting;
    return isHeroClass(next) ? next : null;
  }

  /** The one whose turn it is. */
  get hero(): Adventurer {
    if (!this.turn) throw new Error('It is a monster’s turn');
    return this.party[this.turn];
  }

  get actions(): Action[] {
    const { heroClass } = this.hero;
    return actionsOf(heroClass, this.#setting.party[heroClass].skills);
  }

  /** The damage that the monsters' coming moves hold for a hero, past any block. */
  threatTo(hero: Hero): number {
    return Math.max(
      0,
      this.#monsters.reduce((total, monster) => total + monster.threatTo(hero.heroClass), -hero.block),
    );
  }

  isDoomed(hero: Hero): boolean {
    return this.threatTo(hero) >= hero.health;
  }

  targetOf({ target }: Deed): Hero | Monster {
    return isHeroClass(target) ? this.party[target] : (this.#monsters.find(({ id }) => id === target) ?? this.hero);
  }

  /** Takes one of the `legalDeeds`. */
  play(deed: Deed): Happening[] {
    const { hero } = this;
    const { heroClass } = hero;
    const inPeril = Object.values(this.party).filter((other) => other !== hero && this.isDoomed(other));
    const isBrave = 2 * this.threatTo(hero) >= hero.health;
    const aimedAtHero = (): number => sum(this.#monsters.map((monster) => monster.threatTo(heroClass)));
    const aimedBefore = aimedAtHero();
    this.#happenings = [{ type: 'did', who: heroClass, deed }];
    this.#perform(hero, deed);

    const hasAttacked = this.#happenings.some(({ type }) => type === 'hit');
    if ((isBrave && hasAttacked) || aimedAtHero() > aimedBefore) this.#honourOnce(hero, 'daring', heroClass);
    for (const other of inPeril) if (!this.isDoomed(other)) this.#honourOnce(hero, 'rescue', other.heroClass);
    return this.#endTurn();
  }

  playMonster(): Happening[] {
    const monster = at(
      this.monsters.filter(({ id }) => id === this.#waiting[0]),
      0,
    );
    this.#happenings = [];
    makeMove(monster, this);
    if (monster.isAlive && monster.bleeding > 0) this.wound(this.party.ranger, monster, monster.bleeding);
    return this.#endTurn();
  }

  snapshot(): { party: Party; skirmish: MonsterFightSnapshot } {
    return {
      party: byClass((hero) => ({
        ...this.#setting.party[hero],
        hero: this.party[hero].snapshot(),
        renown: { ...this.#renown[hero] },
      })),
      skirmish: {
        monsters: this.#monsters.map((monster) => monster.snapshot()),
        round: this.#round,
        waiting: [...this.#waiting],
        blocks: byClass((hero) => this.party[hero].block),
        claimed: [...this.#claimed],
      },
    };
  }

  knows({ heroClass }: Hero, skill: SkillId): boolean {
    return this.#setting.party[heroClass].skills.includes(skill);
  }

  gloryOf({ heroClass }: Hero): number {
    return this.#renown[heroClass].glory;
  }

  strike(hero: Adventurer, monster: Monster, bonus = 0): number {
    const blow = hero.rollBlow(this.dice);
    const damage = blow.damage > 0 ? blow.damage + bonus + monster.mark : 0;
    this.wound(hero, monster, damage, blow);
    return damage;
  }

  wound(hero: Adventurer, monster: Monster, damage: number, blow?: Blow): void {
    // A volley may still be in the air when a boss's fall ends its minions.
    if (!monster.isAlive) return;
    this.note({
      type: 'hit',
      by: hero.heroClass,
      who: monster.id,
      damage: monster.takeDamage(damage),
      ...(blow && { blow }),
    });
    if (monster.isAlive) return;
    this.note({ type: 'downed', who: monster.id });
    this.#renown[hero.heroClass].fellings++;
    this.honour(hero, 'felling', MONSTERS[monster.kind].glory);
    this.honour(hero, 'loot', monster.loot);
    for (const witness of this.heroes) witness.afterFelling?.(hero, this);
    if (monster.isBoss) for (const minion of this.monsters) perish(minion, this);
  }

  maul(monster: Monster, hero: Adventurer, damage: number): void {
    const lost = hero.takeDamage(damage);
    this.note({ type: 'hit', by: monster.id, who: hero.heroClass, damage: lost });
    if (hero.isAlive) return lost > 0 ? hero.afterWound?.(this) : undefined;
    this.note({ type: 'downed', who: hero.heroClass });
    this.honour(hero, 'fall', GLORY.fall);
  }

  mend(who: Character, health: number): void {
    this.note({ type: 'gained', who: idOf(who), what: 'health', amount: who.recover(health) });
  }

  shield(who: Character, block: number): void {
    who.gainBlock(block);
    this.note({ type: 'gained', who: idOf(who), what: 'block', amount: block });
  }

  honour({ heroClass }: Hero, feat: Feat, wanted: number): number {
    const renown = this.#renown[heroClass];
    const glory = Math.max(-renown.glory, wanted);
    renown.glory += glory;
    if (glory !== 0) this.note({ type: 'honoured', who: heroClass, feat, glory });
    return glory;
  }

  /** It takes the place of a fallen one, if there is one. */
  summon(kind: MonsterId): void {
    if (this.monsters.length >= MOST_MONSTERS) return;
    const monster = new Monster(newMonster(kind, this.#monsters, DIFFICULTIES[this.#setting.difficulty].health));
    const place = this.#monsters.findIndex(({ isAlive }) => !isAlive);
    this.#monsters = place < 0 ? [...this.#monsters, monster] : this.#monsters.with(place, monster);
    this.note({ type: 'summoned', who: monster.id });
  }

  note(happening: Happening): void {
    this.#happenings.push(happening);
  }

  #perform(hero: Adventurer, deed: Deed): void {
    const { type } = deed;
    const gained = (what: 'health' | 'energy', amount: number): void =>
      this.note({ type: 'gained', who: hero.heroClass, what, amount });
    if (type === 'rest' || type === 'health-potion' || type === 'energy-potion') {
      const event = hero.perform({ type }, hero, this.dice);
      if (event.type === 'drank') gained(event.potion, event.amount);
      if (event.type === 'rested') for (const what of ['energy', 'health'] as const) gained(what, event[what]);
      return;
    }
    const { energy, special } = costOf(hero.heroClass, type);
    hero.pay(energy, special);
    hero.act(type, this.targetOf(deed), this);
  }

  #honourOnce(hero: Hero, feat: 'rescue' | 'daring', subject: HeroClass): void {
    const claim = `${feat} ${subject}`;
    if (this.#claimed.includes(claim)) return;
    this.#claimed.push(claim);
    if (feat === 'rescue') this.#renown[hero.heroClass].rescues++;
    this.honour(hero, feat, GLORY[feat]);
  }

  #endTurn(): Happening[] {
    const stands = (who: string): boolean =>
      isHeroClass(who) ? this.party[who].isAlive : this.#monsters.some(({ id, isAlive }) => id === who && isAlive);
    this.#waiting = this.#waiting.slice(1).filter(stands);
    if (this.#waiting.length === 0 && !this.outcome) this.#beginRound();
    return this.#happenings;
  }

  /** The lead passes on with each encounter, so that no class always has the last blow of a round. */
  #beginRound(): void {
    const { leg, difficulty } = this.#setting;
    this.#round++;
    for (const hero of this.heroes) hero.dropBlock();
    for (const monster of this.monsters) {
      if (this.#round >= FRENZY_ROUND) monster.afflict('might', 1);
      monster.plan((aim) => aimedAt(aim, this), DIFFICULTIES[difficulty].harm);
    }
    const order = CLASSES.map((_, place) =>
      at(CLASSES, (leg + Math.floor(leg / CLASSES.length) + place) % CLASSES.length),
    );
    this.#waiting = [...order.filter((hero) => this.party[hero].isAlive), ...this.monsters.map(({ id }) => id)];
  }
}

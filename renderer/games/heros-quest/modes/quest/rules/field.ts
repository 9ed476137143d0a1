import { CLASSES, type HeroClass } from '../../../common/content/rule-sets';
import { byClass } from '../../../common/rules/hero-fight';
import type { Dice } from '../../../common/rules/moves';
import { DIFFICULTIES, UNSTOPPABLE_ROUND } from '../content/lands';
import type { MonsterId } from '../content/monsters';
import type { Cause, Condition, Happening, Stat } from '../happenings';
import type { FightSnapshot, Journey } from '../schema';
import { type Adventurer, adventurerOf, isHeroClass } from './adventurer';
import { Monster, newMonster } from './monster';

export type Fighter = Adventurer | Monster;

/** What a fight needs of the journey round it. */
export type Setting = Pick<Journey, 'party' | 'difficulty' | 'leg' | 'seats'>;

export const MOST_MONSTERS = 3;

/** Who is in a fight, and the only ways to change their numbers. Each way reports what it changed. */
export class Field {
  readonly setting: Setting;
  readonly dice: Dice;
  readonly party: Record<HeroClass, Adventurer>;
  /** Every monster that has a place on the field, standing or not. */
  pack: Monster[];
  /** Those who are standing. */
  heroes: Adventurer[];
  monsters: Monster[];
  round: number;
  prize: FightSnapshot['prize'];
  protected granted: string[];
  protected happenings: Happening[] = [];

  constructor(setting: Setting, snapshot: FightSnapshot, dice: Dice) {
    this.setting = setting;
    this.dice = dice;
    this.party = byClass((hero) => adventurerOf(hero, setting.party[hero], snapshot.footings[hero]));
    this.pack = snapshot.monsters.map((monster) => new Monster(monster));
    this.heroes = [];
    this.monsters = [];
    this.round = snapshot.round;
    this.prize = snapshot.prize;
    this.granted = snapshot.granted;
    this.muster();
  }

  /** In the last fight the heroes face each other. */
  get isLast(): boolean {
    return this.pack.length === 0;
  }

  get everyHero(): Adventurer[] {
    return CLASSES.map((hero) => this.party[hero]);
  }

  fighterCalled(id: string): Fighter | undefined {
    return isHeroClass(id) ? this.party[id] : this.pack.find((monster) => monster.id === id);
  }

  foesOf(hero: Adventurer): Fighter[] {
    if (!this.isLast) return this.monsters;
    return this.heroes.filter((rival) => rival !== hero && !(hero.isAllied && rival.id === 'mage'));
  }

  /** The hero is one of them. */
  friendsOf(hero: Adventurer): Adventurer[] {
    return this.isLast ? [hero] : this.heroes;
  }

  /** The damage that the monsters' coming moves hold for a hero, past any block. */
  threatTo(hero: Adventurer): number {
    let threat = -hero.conditions.block;
    for (const monster of this.monsters) threat += monster.threatTo(hero.id);
    return threat > 0 && hero.isAlive ? threat : 0;
  }

  isDoomed(hero: Adventurer): boolean {
    return hero.isAlive && this.threatTo(hero) >= hero.health;
  }

  /** Any other monster's move can only be halved. */
  canStop({ isBoss }: Monster): boolean {
    return !isBoss && this.round < UNSTOPPABLE_ROUND;
  }

  /** Call it when anybody has fallen, fled, risen or arrived. */
  muster(): void {
    this.heroes = this.everyHero.filter(({ isAlive }) => isAlive);
    this.monsters = this.pack.filter(({ isAlive, hasFled }) => isAlive && !hasFled);
  }

  /** True only the first time that it is asked in a fight. */
  grantsOnce(what: string): boolean {
    if (this.granted.includes(what)) return false;
    this.granted = [...this.granted, what];
    return true;
  }

  note(happening: Happening): void {
    this.happenings.push(happening);
  }

  report({ id }: Fighter, stat: Stat, by: number, why: Cause | null = null): void {
    if (by !== 0) this.note({ type: 'changed', who: id, stat, by, why });
  }

  afflict(who: Fighter, condition: Condition, by: number, why: Cause | null = null): void {
    who.conditions[condition] += by;
    this.report(who, condition, by, why);
  }

  lift(who: Fighter, condition: Condition, why: Cause | null = null): void {
    const left = who.conditions[condition];
    if (left > 0) this.afflict(who, condition, -left, why);
  }

  /** Block goes first. Returns the health that was lost. */
  wound(by: Fighter, who: Fighter, damage: number): number {
    this.note({ type: 'struck', who: by.id, target: who.id, damage });
    const blocked = Math.min(who.conditions.block, damage);
    if (blocked > 0) this.afflict(who, 'block', -blocked, 'hit');
    const lost = this.sap(who, damage - blocked, 'hit');
    if (lost > 0 && who.isAlive && !(who instanceof Monster)) this.gainSpecial(who, who.kit.knacks.spite);
    return lost;
  }

  /** Passes any block. */
  sap(who: Fighter, health: number, why: Cause | null): number {
    const lost = who.takeDamage(health);
    this.report(who, 'health', -lost, why);
    if (!(who instanceof Monster)) who.tally.lost += lost;
    return lost;
  }

  /** Never takes the last health, which leaves every felling blow to be struck. */
  sting(who: Fighter, health: number, why: Cause): void {
    if (health > 0) this.sap(who, Math.min(health, who.health - 1), why);
  }

  mend(who: Fighter, health: number, why: Cause | null = null): void {
    this.report(who, 'health', who.recover(health), why);
  }

  raise(who: Fighter, health: number): void {
    this.note({ type: 'rose', who: who.id });
    this.report(who, 'health', who.revive(health));
    this.muster();
  }

  gainEnergy(hero: Adventurer, by: number, why: Cause | null = null): void {
    if (by !== 0) this.report(hero, 'energy', Math.sign(by) * hero.gainEnergy(by), why);
  }

  gainSpecial(hero: Adventurer, by: number, why: Cause | null = null): void {
    if (by !== 0) this.report(hero, 'special', Math.sign(by) * hero.gainSpecial(by), why);
  }

  /** Returns how much it really moved, since glory stops at none. */
  honour(hero: Adventurer, wanted: number, why: Cause | null): number {
    const glory = Math.max(-hero.renown.glory, wanted);
    hero.renown.glory += glory;
    this.report(hero, 'glory', glory, why);
    return glory;
  }

  /** It takes the place of one that is gone, if there is one. */
  summon(kind: MonsterId): Monster {
    const monster = new Monster(newMonster(kind, this.pack, DIFFICULTIES[this.setting.difficulty].health));
    const place = this.pack.findIndex((each) => !this.monsters.includes(each));
    this.pack = place < 0 ? [...this.pack, monster] : this.pack.with(place, monster);
    this.muster();
    return monster;
  }
}

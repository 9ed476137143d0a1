import { at } from '../../../../../core/lists';
import { CLASSES, type HeroClass, RULE_SETS } from '../../../common/content/rule-sets';
import { byClass, coldIn } from '../../../common/rules/hero-fight';
import type { Dice } from '../../../common/rules/moves';
import { FRENZY_ROUND } from '../content/lands';
import type { MonsterId } from '../content/monsters';
import type { PrizeId } from '../content/rivalry';
import type { Happening } from '../happenings';
import { type FightSnapshot, FRESH_FOOTING, type Party, type Seen } from '../schema';
import { type Adventurer, footingOf, isHeroClass, memberOf } from './adventurer';
import { settleBoasts } from './boasts';
import { type Deed, isProtective, moveOf } from './deeds';
import { Field, type Fighter, type Setting } from './field';
import { perform } from './hero-moves';
import { mourn } from './hits';
import { makeMove, plan } from './monster-moves';
import { couldSave, judge, marginOf } from './trust';

/** For looking at a fight without playing it. */
const NO_DICE: Dice = {
  between() {
    throw new Error('This fight is only for looking at');
  },
};

export const EMPTY_FIELD: FightSnapshot = {
  footings: byClass(() => FRESH_FOOTING),
  monsters: [],
  round: 1,
  waiting: [...CLASSES],
  granted: [],
  prize: null,
};

/** A fight, brought to life to be played on. Each round the heroes move, and then any monsters. */
export class Fight extends Field {
  #waiting: string[];

  constructor(setting: Setting, snapshot: FightSnapshot, dice = NO_DICE) {
    super(setting, snapshot, dice);
    this.#waiting = snapshot.waiting;
  }

  static against(setting: Setting, pack: MonsterId[], prize: PrizeId | null): Fight {
    const fight = new Fight(setting, { ...EMPTY_FIELD, round: 0 });
    const monsters = pack.map((kind) => fight.summon(kind));
    fight.prize = prize && { id: prize, bearer: at(monsters, monsters.length - 1).id, taker: null };
    fight.#beginRound();
    return fight;
  }

  get isOver(): boolean {
    return this.isLast ? this.heroes.length <= 1 : this.heroes.length === 0 || this.monsters.length === 0;
  }

  /** Of the last fight. */
  get victor(): HeroClass | null {
    return this.isLast && this.isOver ? at(this.heroes, 0).id : null;
  }

  /** Who has yet to move in this round, the next first. */
  get waiting(): string[] {
    return this.isOver ? [] : this.#waiting;
  }

  /** Null while it is a monster's, and once the fight is over. */
  get turn(): HeroClass | null {
    const next = this.#waiting[0];
    return isHeroClass(next) && !this.isOver ? next : null;
  }

  /** The one whose turn it is. */
  get hero(): Adventurer {
    const { turn } = this;
    if (!turn) throw new Error('It is no hero’s turn');
    return this.party[turn];
  }

  /** The health that the night takes from each hero in this round of the last fight. */
  get cold(): number {
    return this.isLast ? coldIn(RULE_SETS.balanced, this.round) : 0;
  }

  /** Takes one of the `legalDeeds`. */
  play(deed: Deed): Happening[] {
    const { hero } = this;
    const move = moveOf(hero, deed);
    const friends = this.isLast ? [] : this.everyHero.filter((friend) => friend !== hero);
    const conducts = friends.map((friend) => ({
      marginBefore: marginOf(this, friend),
      wasProtective: isProtective(move),
      couldHaveSaved: couldSave(this, hero, friend),
    }));

    this.happenings = [{ type: 'did', who: hero.id, action: deed.type, target: deed.target ?? null }];
    if (this.isLast) this.lift(hero, 'block', 'lapse');
    perform(this, hero, move, deed.target === undefined ? undefined : this.fighterCalled(deed.target));
    hero.endTruce();
    this.lift(hero, 'weakness', 'lapse');
    if (!this.isOver) this.#suffer(hero);
    for (const [place, friend] of friends.entries()) judge(this, hero, friend, at(conducts, place));
    return this.#endTurn(hero);
  }

  playMonster(): Happening[] {
    const monster = at(
      this.monsters.filter(({ id }) => id === this.#waiting[0]),
      0,
    );
    this.happenings = [];
    const isFirst = this.monsters.every(({ id }) => this.#waiting.includes(id)) && monster === this.monsters[0];
    if (isFirst) for (const each of this.monsters) this.lift(each, 'block', 'lapse');
    makeMove(this, monster);
    if (this.monsters.includes(monster)) this.#suffer(monster);
    return this.#endTurn(null);
  }

  snapshot(): { party: Party; fight: FightSnapshot } {
    return {
      party: byClass((hero) => memberOf(this.party[hero])),
      fight: {
        footings: byClass((hero) => footingOf(this.party[hero])),
        monsters: this.pack.map((monster) => monster.snapshot()),
        round: this.round,
        waiting: this.#waiting,
        granted: this.granted,
        prize: this.prize,
      },
    };
  }

  /** Bleeding and the cold come after a fighter's own move. */
  #suffer(mover: Fighter): void {
    const { bleeding } = mover.conditions;
    if (bleeding > 0) {
      this.sting(mover, bleeding, 'bleeding');
      this.afflict(mover, 'bleeding', -1, 'lapse');
    }
    if (this.cold > 0) this.sap(mover, this.cold, 'cold');
    if (!mover.isAlive) mourn(this, mover, null);
  }

  #endTurn(mover: Adventurer | null): Happening[] {
    const stands = (who: string): boolean =>
      isHeroClass(who) ? this.party[who].isAlive : this.monsters.some(({ id }) => id === who);
    this.#waiting = this.#waiting.filter((who, place) => place > 0 && stands(who));
    if (!this.isOver) {
      if (this.#waiting.length === 0) this.#beginRound();
    } else if (this.victor) {
      this.note({ type: 'won', who: this.victor });
    } else if (this.heroes.length > 0) {
      this.note({ type: 'cleared' });
      settleBoasts(this, mover);
    }
    return this.happenings;
  }

  #beginRound(): void {
    this.round++;
    if (!this.isLast)
      for (const hero of this.everyHero) {
        this.lift(hero, 'block', 'lapse');
        hero.neglectedBy = [];
      }
    for (const monster of this.monsters) {
      if (this.round >= FRENZY_ROUND) this.afflict(monster, 'might', 1, 'frenzy');
      plan(this, monster);
    }
    // The lead passes on with each fight, so that no class always has the last blow of a round.
    const { leg } = this.setting;
    const lead = this.isLast ? 0 : leg + Math.floor(leg / CLASSES.length);
    const order = CLASSES.map((_, place) => at(CLASSES, (lead + place) % CLASSES.length));
    this.#waiting = [...order.filter((hero) => this.party[hero].isAlive), ...this.monsters.map(({ id }) => id)];
  }
}

export function fightOf(journey: Seen, dice?: Dice): Fight | null {
  return 'fight' in journey.stage ? new Fight(journey, journey.stage.fight, dice) : null;
}

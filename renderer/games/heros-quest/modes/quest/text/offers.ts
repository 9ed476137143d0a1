import { at } from '../../../../../core/lists';
import { type Offer, refusalText, spanText } from '../../../common/text';
import { BOASTS, PRIZES, TRUST } from '../content/rivalry';
import type { Happening, HappeningOf, Stat } from '../happenings';
import { type Deed, refusalOf } from '../rules/deeds';
import type { Fight } from '../rules/fight';
import { chanceThat, type Outcome, outcomesOf, spreadOf } from '../rules/forecast';
import type { KnownMove } from '../rules/kit';
import type { Seen } from '../schema';
import { REGARDS } from './log';
import { changeText, fortuneText, nameIn, signed, statName } from './names';

/** Only a certainty reads 100%, and nothing possible reads 0%. */
function percent(chance: number): string {
  const rounded = Math.round(100 * chance);
  if (rounded === 100 && chance < 1 - 1e-9) return 'over 99%';
  return rounded === 0 ? 'under 1%' : `${rounded}%`;
}

const isCertain = (chance: number): boolean => chance > 1 - 1e-9;
const chanced = (chance: number, text: string): string => (isCertain(chance) ? text : `${text} (${percent(chance)})`);

/** The least and the most that a deed can do to one number, its cost aside. */
export interface Promised {
  who: string;
  stat: Stat;
  least: number;
  most: number;
}

const isAnEffect = (happening: Happening): happening is HappeningOf<'changed'> =>
  happening.type === 'changed' && happening.why !== 'cost';

const changeTo =
  (who: string, stat: Stat) =>
  (happening: Happening): number =>
    isAnEffect(happening) && happening.who === who && happening.stat === stat ? happening.by : 0;

function promisesOf(outcomes: Outcome[]): Promised[] {
  const effects = outcomes.flatMap(({ happenings }) => happenings.filter(isAnEffect));
  return [...new Map(effects.map((effect) => [`${effect.who} ${effect.stat}`, effect])).values()].map(
    ({ who, stat }) => {
      const amounts = spreadOf(outcomes, changeTo(who, stat)).map(([amount]) => amount);
      return { who, stat, least: Math.min(...amounts), most: Math.max(...amounts) };
    },
  );
}

export function promiseText({ who, stat, least, most }: Promised): string {
  if (least === most) return changeText(who, stat, least);
  const [near, far] = most <= 0 ? [most, least] : [least, most];
  return `${near === 0 ? 0 : signed(near)} to ${signed(far)} ${statName(who, stat, 2)}`;
}

/** What a happening is called before it has happened, if it is more than a change to a number. */
function omenOf(happening: Happening, name: (who: string) => string): string | null {
  switch (happening.type) {
    case 'fell':
      return `${name(happening.who)} falls`;
    case 'rose':
      return `${name(happening.who)} gets up again`;
    case 'stopped':
      return `${name(happening.who)} loses its move`;
    case 'turned':
      return `${name(happening.who)} turns on ${name(happening.target)}`;
    case 'allied':
      return `A truce binds ${name(happening.target)}`;
    case 'took':
      return `The prize brings you ${fortuneText(PRIZES[happening.prize].fortune)} after the fight`;
    case 'kept':
    case 'broke':
      return `${name(happening.who)} ${happening.type === 'kept' ? 'keeps' : 'breaks'} “${BOASTS[happening.boast].title}”`;
    case 'trusted':
      return happening.by === 0
        ? null
        : `${name(happening.who)}: ${signed(happening.by)} trust in ${name(happening.toward)}, for ${REGARDS[happening.why]}`;
    case 'neglected':
      return `${name(happening.target)} is left facing a deadly blow, and a fall would cost you ${-TRUST.neglect} trust`;
    case 'fell-short':
      return `It is not enough to save ${name(happening.target)}`;
    default:
      return null;
  }
}

function omensOf(outcomes: Outcome[], name: (who: string) => string): string[] {
  const chances = new Map<string, number>();
  for (const { chance, happenings } of outcomes)
    for (const omen of new Set(happenings.flatMap((happening) => omenOf(happening, name) ?? [])))
      chances.set(omen, (chances.get(omen) ?? 0) + chance);
  return [...chances].map(([omen, chance]) => chanced(chance, omen));
}

const fellingChance = (outcomes: Outcome[], mover: string): number =>
  chanceThat(outcomes, (each) => each.type === 'fell' && each.by === mover);

/** The one thing that a deed is for. */
function briefOf(outcomes: Outcome[], promises: Promised[], mover: string): string {
  const fells = fellingChance(outcomes, mover);
  if (fells > 0) return `${percent(fells)} to fell`;
  const damage = spreadOf(outcomes, (each) => (each.type === 'struck' ? each.damage : 0)).map(([amount]) => amount);
  if (damage.some((amount) => amount > 0)) return `${spanText([Math.min(...damage), Math.max(...damage)])} damage`;
  if (promises.some(({ stat }) => stat === 'dodge')) return 'It will dodge';
  if (chanceThat(outcomes, ({ type }) => type === 'rolled' || type === 'struck') > 0) return 'No damage';
  if (chanceThat(outcomes, ({ type }) => type === 'stopped') > 0) return 'Stops its move';
  const gains = promises.filter(({ stat, most }) => most > 0 || stat === 'power');
  const main = gains.find(({ stat }) => stat === 'energy') ?? gains[0];
  if (!main) return 'No gain';
  if (main.stat === 'power' && main.least === main.most) return `Its move ${signed(main.most)}`;
  return main.stat === 'block' && main.who === mover ? `You block ${main.most}` : promiseText(main);
}

/** What a deed may do for the mover's own name, and what for a friend: the two sides of a dilemma. */
export interface Stake {
  side: 'glory' | 'kindness' | 'betrayal';
  text: string;
}

function stakesOf(outcomes: Outcome[], promises: Promised[], mover: string, name: (who: string) => string): Stake[] {
  const glory = promises.find(({ who, stat }) => who === mover && stat === 'glory')?.most ?? 0;
  const stakes = outcomes.flatMap(({ happenings }) =>
    happenings.flatMap((each): Stake | [] => {
      if (each.type === 'neglected') return { side: 'betrayal', text: `Leaves ${name(each.target)}` };
      if (each.type !== 'trusted' || each.toward !== mover) return [];
      if (each.why === 'theft') return { side: 'betrayal', text: `Robs ${name(each.who)}` };
      if (each.why === 'ambush') return { side: 'betrayal', text: `Angers ${name(each.who)}` };
      if (each.why === 'shove') return { side: 'betrayal', text: `Exposes ${name(each.who)}` };
      return { side: 'kindness', text: `${each.why === 'rescue' ? 'Saves' : 'Helps'} ${name(each.who)}` };
    }),
  );
  const distinct = [...new Map(stakes.map((stake) => [stake.text, stake])).values()];
  return glory > 0 ? [{ side: 'glory', text: `${signed(glory)} glory` }, ...distinct] : distinct;
}

export interface Preview extends Offer {
  promises: Promised[];
  stakes: Stake[];
  canFell: boolean;
}

/** More different amounts than this are given only as a range. */
const MOST_LISTED = 4;

/** What a deed may do, by rehearsing every way that it can go. */
export function previewOf(journey: Seen, mover: string, deed: Deed): Preview {
  const name = (who: string): string => nameIn(journey, who);
  const outcomes = outcomesOf(journey, deed);
  const promises = promisesOf(outcomes);
  const withOdds = (promise: Promised): string => {
    const spread =
      promise.stat === 'health' && promise.least < 0 ? spreadOf(outcomes, changeTo(promise.who, 'health')) : [];
    const odds = spread
      .toReversed()
      .map(([amount, chance]) => `${percent(chance)} for ${amount === 0 ? 'none' : signed(amount)}`);
    const isListed = odds.length > 1 && odds.length <= MOST_LISTED && promise.who === deed.target;
    return isListed ? `${promiseText(promise)} (${odds.join(', ')})` : promiseText(promise);
  };
  const whose = [...new Set(promises.map(({ who }) => who))].sort((a, b) => Number(a === mover) - Number(b === mover));
  const numbers = whose.map((who) => {
    const own = promises.filter((promise) => promise.who === who);
    return `${name(who)}: ${own.map(withOdds).join(', ')}`;
  });
  return {
    promises,
    brief: briefOf(outcomes, promises, mover),
    canFell: fellingChance(outcomes, mover) > 0,
    stakes: stakesOf(outcomes, promises, mover, name),
    detail: [...numbers, ...omensOf(outcomes, name)].map((sentence) => `${sentence}.`).join(' ') || 'Nothing changes.',
  };
}

/** Why the hero whose turn it is cannot make a move at all, or null. */
export function refusalTextFor(fight: Fight, move: KnownMove): string | null {
  const reason = refusalOf(fight, fight.hero, move);
  switch (reason) {
    case 'energy':
      return `Needs ${move.energy} energy.`;
    case 'rage':
      return `Needs ${move.special} rage.`;
    case 'arrows':
      return 'Too few arrows.';
    case 'wounded':
      return 'Nobody is hurt.';
    case 'threat':
      return 'No blow is coming.';
    case 'finisher':
      return 'Nothing to set up.';
    case 'foe':
      return 'A truce forbids it.';
    default:
      return reason && refusalText(reason, fight.hero);
  }
}

export const NOTHING_SPENT = 'Nothing is spent.';

export const PICK_TO_SEE = 'Pick it to see the chances.';

/** What a move does, before its target is picked. */
export function briefFor(previews: Preview[]): string {
  const briefs = [...new Set(previews.map(({ brief }) => brief))];
  return briefs.length === 1 ? at(briefs, 0) : previews.some(({ canFell }) => canFell) ? 'Can fell' : 'By target';
}

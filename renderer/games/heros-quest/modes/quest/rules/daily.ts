import { type Day, seedOn, weekdayOf } from '../../../../../core/days';
import { at, sum } from '../../../../../core/lists';
import { Random } from '../../../../../core/random';
import { CLASSES } from '../../../common/content/rule-sets';
import { byClass } from '../../../common/rules/hero-fight';
import { DAILY_PLANS } from '../content/daily';
import type { DailyResult, Journey, Member } from '../schema';
import { choicesOf, chosen } from './choices';
import { Fight } from './fight';
import { encamped, newJourney } from './road';

/** Passes over a fight as if it were won, and goes on to the next: never sleeping, and otherwise by chance. */
function toTheNextFight(journey: Journey, isQuiet: boolean, random: Random): Journey {
  let onward = encamped(journey);
  while (!('fight' in onward.stage)) {
    const open = choicesOf(onward).filter(
      ({ type }) => type !== 'sleep' && type !== (isQuiet ? 'perilous-way' : 'quiet-way'),
    );
    onward = chosen(onward, random.pick(open)).journey;
  }
  return onward;
}

function wayworn({ hero, skills }: Member, share: number): Member {
  return {
    hero: { ...hero, health: { ...hero.health, value: Math.ceil(share * hero.health.most) }, healthPotions: 0 },
    skills,
    renown: { glory: 0, fellings: 0, rescues: 0 },
    trust: byClass(() => 0),
  };
}

/** One fight from the middle of a journey, in which the player moves all three heroes. It has no boasts, and no prize. */
export function dailyEncounter(day: Day): Journey {
  const seed = seedOn(day);
  const random = Random.fromSeed(seed);
  const { leg, health, isQuiet = false } = at(DAILY_PLANS, weekdayOf(day));
  const seats = byClass(() => ({ player: 'person' as const, name: '' }));
  let journey = newJourney({ seed, difficulty: 'fair', seats, isSolo: true });
  while (journey.leg < leg) journey = toTheNextFight(journey, isQuiet, random);
  const { party, stage } = journey;
  const arrival = { ...journey, party: byClass((hero) => wayworn(party[hero], health)), sequels: [] };
  const pack = 'fight' in stage ? stage.fight.monsters.map(({ kind }) => kind) : [];
  return { ...arrival, stage: { kind: 'encounter', fight: Fight.against(arrival, pack, null).snapshot().fight } };
}

/** Of a fight at its last moment. */
export function dailyResultOf({ stage, party }: Journey): DailyResult {
  return {
    isWon: stage.kind !== 'lost',
    rounds: 'fight' in stage ? stage.fight.round : 0,
    glory: sum(CLASSES.map((hero) => party[hero].renown.glory)),
  };
}

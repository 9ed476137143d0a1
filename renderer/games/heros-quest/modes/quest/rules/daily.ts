import { type Day, seedOn, weekdayOf } from '../../../../../core/days';
import { at, sum } from '../../../../../core/lists';
import { Random } from '../../../../../core/random';
import { CLASSES } from '../../../common/content/rule-sets';
import { byClass } from '../../../common/rules/hero-fight';
import { DAILY_PLANS } from '../content/daily';
import type { DailyResult, Journey, Member } from '../schema';
import { afterChoice, afterVictory, choicesOf, facing, newJourney } from './journey';

/** Passes over a fight as if it were won, and goes on to the next: learning by chance, and never the quiet way. */
function toTheNextFight(journey: Journey, random: Random): Journey {
  let onward = afterVictory(journey);
  while (onward.stage.kind !== 'encounter') {
    const choices = choicesOf(onward);
    const bold = choices.filter(({ type }) => type !== 'sleep' && type !== 'quiet-way');
    onward = afterChoice(onward, random.pick(bold.length > 0 ? bold : choices));
  }
  return onward;
}

function wayworn({ hero, skills }: Member, share: number): Member {
  const health = { ...hero.health, value: Math.ceil(share * hero.health.most) };
  return { hero: { ...hero, health, healthPotions: 0 }, skills, renown: { glory: 0, fellings: 0, rescues: 0 } };
}

/** One fight from the middle of a journey, in which the player moves all three heroes. */
export function dailyEncounter(day: Day): Journey {
  const seed = seedOn(day);
  const random = Random.fromSeed(seed);
  const { leg, health } = at(DAILY_PLANS, weekdayOf(day));
  let journey = newJourney({ seed, difficulty: 'fair', seats: byClass(() => ({ player: 'person', name: '' })) });
  while (journey.leg < leg) journey = toTheNextFight(journey, random);
  const { party, stage } = journey;
  const pack = 'skirmish' in stage ? stage.skirmish.monsters.map(({ kind }) => kind) : [];
  return facing({ ...journey, party: byClass((hero) => wayworn(party[hero], health)) }, pack);
}

/** Of a fight at its last moment. */
export function dailyResultOf({ stage, party }: Journey): DailyResult {
  return {
    isWon: stage.kind !== 'lost',
    rounds: 'skirmish' in stage ? stage.skirmish.round : 0,
    glory: sum(CLASSES.map((hero) => party[hero].renown.glory)),
  };
}

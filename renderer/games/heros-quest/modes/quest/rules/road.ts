import { at } from '../../../../../core/lists';
import { Random } from '../../../../../core/random';
import { CLASSES, type HeroClass, RULE_SETS } from '../../../common/content/rule-sets';
import { byClass, openingPosition } from '../../../common/rules/hero-fight';
import { namesOf, peopleIn } from '../../../common/rules/seats';
import { CAMP_HEALING, FIRST_PACKS, LANDS, type Land, LEGS, LEGS_IN_A_LAND, LEGS_WITH_A_TALE } from '../content/lands';
import type { MonsterId } from '../content/monsters';
import { BOAST_IDS, BOASTS, PRIZE_IDS, PRIZES } from '../content/rivalry';
import { isMove, SKILL_IDS, SKILLS, type SkillId } from '../content/skills';
import { FIRST_TALE_IDS } from '../content/tales';
import type { Journey, Member, Start } from '../schema';
import { Fight } from './fight';
import { favoured, rested } from './growth';

/** Moves roll on the steps from 0 up. These lie below, so the road is the same however the fights go. */
const DRAWS = { heroes: -1, tales: -2, offers: -3, first: -4, packs: -100, bosses: -200, stakes: -300 };
const chanceFor = ({ seed }: Start, draw: keyof typeof DRAWS, nth = 0): Random =>
  Random.forStep(seed, DRAWS[draw] - nth);

const landNumberOf = (leg: number): number => Math.min(LANDS.length - 1, Math.floor(leg / LEGS_IN_A_LAND));
export const landOf = ({ leg }: Pick<Journey, 'leg'>): Land => at(LANDS, landNumberOf(leg));
export const isBossLeg = (leg: number): boolean => (leg + 1) % LEGS_IN_A_LAND === 0;

/** The boss of the land that a leg is in. It is shown all along the road. */
export const bossOf = (start: Start, leg: number): MonsterId =>
  chanceFor(start, 'bosses', landNumberOf(leg)).pick(landOf({ leg }).bosses);

/** Who chooses for the party: the people in turn, or the bots if there are none. */
export function leaderOf({ seats, leg }: Pick<Journey, 'seats' | 'leg'>): HeroClass {
  const people = peopleIn(seats);
  const leaders = people.length > 0 ? people : CLASSES;
  return at(leaders, (leg + Math.floor(leg / LEGS_IN_A_LAND)) % leaders.length);
}

/** The least glorious boasts first. The first fight has no boasts, since it has enough to teach. */
export function facing(journey: Omit<Journey, 'stage'>, pack: MonsterId[]): Journey {
  const random = chanceFor(journey, 'stakes', journey.leg);
  const { fight } = Fight.against(journey, pack, random.pick(PRIZE_IDS)).snapshot();
  if (journey.leg === 0) return { ...journey, stage: { kind: 'encounter', fight } };
  const offers = random.shuffled(BOAST_IDS).filter((boast) => pack.length > 1 || !BOASTS[boast].needsAPack);
  const waiting = CLASSES.toSorted((a, b) => journey.party[a].renown.glory - journey.party[b].renown.glory);
  return { ...journey, stage: { kind: 'boasts', fight, waiting, offers } };
}

export function newJourney({ isSolo = false, ...start }: Start): Journey {
  const { heroes } = openingPosition(RULE_SETS.balanced, namesOf(start.seats), chanceFor(start, 'heroes'));
  const party = byClass(
    (hero): Member => ({
      hero: heroes[hero],
      skills: [],
      renown: { glory: 0, fellings: 0, rescues: 0 },
      trust: byClass(() => 0),
    }),
  );
  const setOut = {
    ...start,
    isSolo: isSolo && peopleIn(start.seats).length > 1,
    leg: 0,
    movesMade: 0,
    party,
    sequels: [],
    memories: [],
    log: [],
  };
  return facing(setOut, chanceFor(start, 'first').pick(FIRST_PACKS));
}

const PILES = byClass((hero) => {
  const own = SKILL_IDS.filter((skill) => SKILLS[skill].hero === hero);
  return [own.filter(isMove), own.filter((skill) => !isMove(skill))];
});

/** A move and a boon. A class has as many of each as there are campfires, so none is offered twice. */
function offersAt(journey: Journey, campfire: number): Record<HeroClass, SkillId[]> {
  const random = chanceFor(journey, 'offers');
  return byClass((hero) =>
    PILES[hero].flatMap((skills) => {
      const pile = random.shuffled(skills);
      return [...pile.slice(campfire), ...pile].find((skill) => !journey.party[hero].skills.includes(skill)) ?? [];
    }),
  );
}

/** From a fight that is won, to the campfire or the summit. */
export function encamped(journey: Journey): Journey {
  const { stage, leg } = journey;
  const prize = 'fight' in stage ? stage.fight.prize : null;
  const isAtTheTop = leg + 1 === LEGS;
  const party = byClass((heroClass) => {
    const member = journey.party[heroClass];
    const hero = rested(heroClass, member.hero, isBossLeg(leg) ? 1 : CAMP_HEALING);
    const restocked = favoured({ ...member, hero }, { healthPotions: Number(isBossLeg(leg) && !isAtTheTop) });
    return prize?.taker === heroClass ? favoured(restocked, PRIZES[prize.id].fortune) : restocked;
  });
  return {
    ...journey,
    leg: leg + 1,
    party,
    stage: isAtTheTop ? { kind: 'summit' } : { kind: 'camp', waiting: [...CLASSES], offers: offersAt(journey, leg) },
  };
}

/** To the boss, or to a fork. */
export function afterTale(journey: Journey): Journey {
  const { leg } = journey;
  if (isBossLeg(leg)) return facing(journey, [bossOf(journey, leg)]);
  const drawn = (packs: MonsterId[][]): MonsterId[] =>
    at(chanceFor(journey, 'packs', landNumberOf(leg)).shuffled(packs), leg % LEGS_IN_A_LAND);
  const { quiet, perilous } = landOf(journey);
  return { ...journey, stage: { kind: 'fork', quiet: drawn(quiet), perilous: drawn(perilous) } };
}

/** A tale that is due to come back takes the place of a new one. */
export function afterCamp(journey: Journey): Journey {
  const { leg, sequels } = journey;
  if (!LEGS_WITH_A_TALE.includes(leg)) return afterTale(journey);
  const due = sequels.find(({ fromLeg }) => fromLeg <= leg);
  const { tale, chooser } = due ?? {
    tale: at(chanceFor(journey, 'tales').shuffled(FIRST_TALE_IDS), LEGS_WITH_A_TALE.indexOf(leg)),
    chooser: leaderOf({ ...journey, leg: LEGS_WITH_A_TALE.indexOf(leg) }),
  };
  return { ...journey, sequels: sequels.filter((each) => each !== due), stage: { kind: 'tale', tale, chooser } };
}

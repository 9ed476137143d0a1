import { at } from '../../../../../core/lists';
import { Random } from '../../../../../core/random';
import { CLASSES, type HeroClass, RULE_SETS } from '../../../common/content/rule-sets';
import { byClass, openingPosition } from '../../../common/rules/hero-fight';
import { namesOf, peopleIn } from '../../../common/rules/seats';
import { CAMP_HEALING, FIRST_PACK, GLORY, LANDS, type Land, LEGS, LEGS_IN_A_LAND } from '../content/lands';
import type { MonsterId } from '../content/monsters';
import { MOST_MOVES_LEARNT, SKILL_IDS, SKILLS, type SkillId } from '../content/skills';
import { type Fortune, TALE_IDS, TALES } from '../content/tales';
import type { Journey, Member, Start } from '../schema';
import { edgesOf, favoured, grown, rested } from './growth';
import { MonsterFight } from './monster-fight';

/** A move between fights. */
export type Choice =
  | { type: 'learn'; target: SkillId }
  | { type: 'sleep' | 'quiet-way' | 'perilous-way' | 'draw-swords' }
  | { type: 'choose'; target: number };

const CHOICE_TYPES: Choice['type'][] = ['learn', 'sleep', 'quiet-way', 'perilous-way', 'draw-swords', 'choose'];
export const isChoice = (move: { type: string }): move is Choice => CHOICE_TYPES.some((type) => type === move.type);

const SKILLS_OFFERED = 2;
export const SLEEP: Fortune = { health: Infinity, mostHealth: 1 };

/** Moves roll on the steps from 0 up. These lie below, so the road is the same however the fights go. */
const DRAWS = { heroes: -1, tales: -2, packs: -100, offers: -200, openings: -300 };
const chanceFor = ({ seed }: Start, draw: keyof typeof DRAWS, nth = 0): Random =>
  Random.forStep(seed, DRAWS[draw] - nth);

export const landOf = ({ leg }: Pick<Journey, 'leg'>): Land =>
  at(LANDS, Math.min(LANDS.length - 1, Math.floor(leg / LEGS_IN_A_LAND)));

/** Who chooses for the party: the people in turn, or the bots if there are none. */
export function leaderOf({ seats, leg }: Pick<Journey, 'seats' | 'leg'>): HeroClass {
  const people = peopleIn(seats);
  const leaders = people.length > 0 ? people : CLASSES;
  return at(leaders, (leg + Math.floor(leg / LEGS_IN_A_LAND)) % leaders.length);
}

export function facing(journey: Omit<Journey, 'stage'>, pack: MonsterId[]): Journey {
  const { skirmish } = MonsterFight.begin(journey, pack, chanceFor(journey, 'openings', journey.leg)).snapshot();
  return { ...journey, stage: { kind: 'encounter', skirmish } };
}

export function newJourney(start: Start): Journey {
  const { heroes } = openingPosition(RULE_SETS.balanced, namesOf(start.seats), chanceFor(start, 'heroes'));
  const party = byClass(
    (hero): Member => ({ hero: heroes[hero], skills: [], renown: { glory: 0, fellings: 0, rescues: 0 } }),
  );
  return facing({ ...start, leg: 0, movesMade: 0, party }, FIRST_PACK);
}

function offersFor(journey: Journey, hero: HeroClass): SkillId[] {
  const { skills } = journey.party[hero];
  const hasRoom = skills.filter((skill) => SKILLS[skill].use).length < MOST_MOVES_LEARNT;
  return chanceFor(journey, 'offers', journey.leg)
    .shuffled(SKILL_IDS)
    .filter((skill) => SKILLS[skill].hero === hero && !skills.includes(skill) && (hasRoom || !SKILLS[skill].use))
    .slice(0, SKILLS_OFFERED);
}

export function afterVictory(journey: Journey): Journey {
  const leg = journey.leg + 1;
  const wasBoss = leg % LEGS_IN_A_LAND === 0;
  const party = byClass((heroClass) => {
    const member = journey.party[heroClass];
    return favoured(
      { ...member, hero: rested(heroClass, member.hero, wasBoss ? 1 : CAMP_HEALING) },
      { healthPotions: Number(wasBoss && leg < LEGS) },
    );
  });
  const offers = byClass((hero) => offersFor(journey, hero));
  return {
    ...journey,
    leg,
    party,
    stage: leg < LEGS ? { kind: 'camp', waiting: [...CLASSES], offers } : { kind: 'summit' },
  };
}

/** From the campfire: a tale before a boss, and a fork before any other fight. */
function onward(journey: Journey): Journey {
  const [land, place] = [Math.floor(journey.leg / LEGS_IN_A_LAND), journey.leg % LEGS_IN_A_LAND];
  if (place === LEGS_IN_A_LAND - 1)
    return { ...journey, stage: { kind: 'tale', tale: at(chanceFor(journey, 'tales').shuffled(TALE_IDS), land) } };
  const drawn = (packs: MonsterId[][]): MonsterId[] => at(chanceFor(journey, 'packs', land).shuffled(packs), place);
  const { quiet, perilous } = landOf(journey);
  return { ...journey, stage: { kind: 'fork', quiet: drawn(quiet), perilous: drawn(perilous) } };
}

export function choicesOf({ stage }: Pick<Journey, 'stage'>): Choice[] {
  switch (stage.kind) {
    case 'camp':
      return [
        ...stage.offers[at(stage.waiting, 0)].map((target): Choice => ({ type: 'learn', target })),
        { type: 'sleep' },
      ];
    case 'fork':
      return [{ type: 'quiet-way' }, { type: 'perilous-way' }];
    case 'tale':
      return TALES[stage.tale].choices.map((_, target) => ({ type: 'choose', target }));
    case 'summit':
      return [{ type: 'draw-swords' }];
    default:
      return [];
  }
}

function taught(member: Member, skill: SkillId): Member {
  return { ...member, hero: grown(member.hero, SKILLS[skill].growth ?? {}), skills: [...member.skills, skill] };
}

/** Takes one of `choicesOf(journey)`. */
export function afterChoice(journey: Journey, choice: Choice): Journey {
  const { stage, party } = journey;
  const withFortunes = (of: (hero: HeroClass) => Fortune): Journey => ({
    ...journey,
    party: byClass((hero) => favoured(party[hero], of(hero))),
  });
  const leader = leaderOf(journey);

  if (stage.kind === 'camp') {
    const [hero, waiting] = [at(stage.waiting, 0), stage.waiting.slice(1)];
    const member = choice.type === 'learn' ? taught(party[hero], choice.target) : favoured(party[hero], SLEEP);
    const next = { ...journey, party: { ...party, [hero]: member }, stage: { ...stage, waiting } };
    return waiting.length > 0 ? next : onward(next);
  }
  if (stage.kind === 'fork') {
    if (choice.type === 'quiet-way') return facing(journey, stage.quiet);
    return facing(
      withFortunes((hero) => ({ glory: hero === leader ? GLORY.peril : 0 })),
      stage.perilous,
    );
  }
  if (stage.kind === 'tale' && choice.type === 'choose') {
    const { own, others } = at(TALES[stage.tale].choices, choice.target);
    return facing(
      withFortunes((hero) => (hero === leader ? own : others)),
      [landOf(journey).boss],
    );
  }
  const edges = edgesOf(party);
  return {
    ...withFortunes((hero) => ({ mostHealth: edges[hero].health })),
    stage: { kind: 'finale', turn: 'ranger', round: 1, winner: null },
  };
}

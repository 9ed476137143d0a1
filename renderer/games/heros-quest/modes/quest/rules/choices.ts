import { at } from '../../../../../core/lists';
import { CLASSES, type HeroClass } from '../../../common/content/rule-sets';
import { byClass } from '../../../common/rules/hero-fight';
import { peopleIn } from '../../../common/rules/seats';
import { LEGS_WITH_A_TALE } from '../content/lands';
import { type BoastId, PERIL } from '../content/rivalry';
import type { SkillId } from '../content/skills';
import { type Fortune, TALES } from '../content/tales';
import type { Happening } from '../happenings';
import { FRESH_FOOTING, type Journey, NO_CONDITIONS, type Seen } from '../schema';
import { EMPTY_FIELD } from './fight';
import { changesBetween, displacedBy, edgesOf, favoured, taught } from './growth';
import { afterCamp, afterTale, facing, leaderOf } from './road';
import { boundedTrust, othersThan } from './trust';

/** A move between fights. */
export type Choice =
  | { type: 'learn'; target: SkillId }
  | { type: 'boast'; target: BoastId }
  | { type: 'choose'; target: number }
  | { type: 'champion'; target: HeroClass }
  | { type: 'sleep' | 'keep-quiet' | 'quiet-way' | 'perilous-way' | 'draw-swords' };

export interface Step {
  journey: Journey;
  happenings: Happening[];
}

type At<Kind> = Journey['stage'] & { kind: Kind };

export const SLEEP: Fortune = { health: Infinity, mostHealth: 1 };
const BOASTS_OFFERED = 2;
/** A tale comes back no sooner than this many fights later. */
const SEQUEL_GAP = 2;

/** Whether the road has a tale left in which one told now could come back. */
export const hasTimeForASequel = ({ leg }: Seen): boolean => LEGS_WITH_A_TALE.some((at) => at >= leg + SEQUEL_GAP);

/** Whose choice it is. Null in a fight. */
export function chooserOf(journey: Seen): HeroClass | null {
  const { stage } = journey;
  if ('waiting' in stage) return at(stage.waiting, 0);
  if (stage.kind === 'tale') return stage.chooser;
  return 'fight' in stage ? null : leaderOf(journey);
}

/** None in a fight. */
export function choicesOf({ stage, seats, isSolo }: Seen): Choice[] {
  switch (stage.kind) {
    case 'boasts':
      return [
        ...stage.offers.slice(0, BOASTS_OFFERED).map((target): Choice => ({ type: 'boast', target })),
        { type: 'keep-quiet' },
      ];
    case 'camp':
      return [
        ...stage.offers[at(stage.waiting, 0)].map((target): Choice => ({ type: 'learn', target })),
        { type: 'sleep' },
      ];
    case 'fork':
      return [{ type: 'quiet-way' }, { type: 'perilous-way' }];
    case 'tale':
      return TALES[stage.tale].choices.map((_, target) => ({ type: 'choose', target }));
    case 'summit': {
      const champions = isSolo ? peopleIn(seats) : [];
      return [...champions.map((target): Choice => ({ type: 'champion', target })), { type: 'draw-swords' }];
    }
    default:
      return [];
  }
}

function boasted(journey: Journey, stage: At<'boasts'>, who: HeroClass, boast: BoastId | null): Step {
  const { footings } = stage.fight;
  const fight = { ...stage.fight, footings: { ...footings, [who]: { ...footings[who], boast } } };
  const [waiting, offers] = [stage.waiting.slice(1), stage.offers.filter((offer) => offer !== boast)];
  return {
    journey: {
      ...journey,
      stage: waiting.length > 0 ? { kind: 'boasts', fight, waiting, offers } : { kind: 'encounter', fight },
    },
    happenings: [boast ? { type: 'boasted', who, boast } : { type: 'kept-quiet', who }],
  };
}

function schooled(journey: Journey, stage: At<'camp'>, who: HeroClass, skill: SkillId | null): Step {
  const { party } = journey;
  const forgotten = skill && displacedBy(skill, party[who]);
  const member = skill ? taught(party[who], skill) : favoured(party[who], SLEEP);
  const next = { ...journey, party: { ...party, [who]: member }, stage: { ...stage, waiting: stage.waiting.slice(1) } };
  const happenings: Happening[] = [skill ? { type: 'learnt', who, skill } : { type: 'slept', who }];
  if (forgotten) happenings.push({ type: 'forgot', who, skill: forgotten });
  return { journey: next.stage.waiting.length > 0 ? next : afterCamp(next), happenings };
}

/** What a choice for the whole party brings the chooser and the others, and what they think of it. */
function decided(
  journey: Journey,
  chooser: HeroClass,
  why: 'tale' | 'peril',
  { own, others, trust }: { own: Fortune; others: Fortune; trust: number },
): Step {
  const party = byClass((hero) => {
    const member = favoured(journey.party[hero], hero === chooser ? own : others);
    if (hero === chooser) return member;
    return { ...member, trust: { ...member.trust, [chooser]: boundedTrust(member.trust[chooser] + trust) } };
  });
  const happenings = (trust === 0 ? [] : othersThan(chooser)).map((who): Happening => {
    const by = party[who].trust[chooser] - journey.party[who].trust[chooser];
    return { type: 'trusted', who, toward: chooser, by, why };
  });
  return { journey: { ...journey, party }, happenings };
}

function forked(before: Journey, stage: At<'fork'>, who: HeroClass, isPerilous: boolean): Step {
  if (!isPerilous) return { journey: facing(before, stage.quiet), happenings: [{ type: 'quiet-way', who }] };
  const stakes = { own: { glory: PERIL.glory }, others: {}, trust: PERIL.trust };
  const { journey, happenings } = decided(before, who, 'peril', stakes);
  return { journey: facing(journey, stage.perilous), happenings: [{ type: 'perilous-way', who }, ...happenings] };
}

function told(before: Journey, { tale, chooser }: At<'tale'>, choice: number): Step {
  const chosen = at(TALES[tale].choices, choice);
  const { journey, happenings } = decided(before, chooser, 'tale', chosen);
  const sequels = chosen.sequel ? [{ tale: chosen.sequel, chooser, fromLeg: journey.leg + SEQUEL_GAP }] : [];
  return {
    journey: afterTale({ ...journey, sequels: [...journey.sequels, ...sequels] }),
    happenings: [{ type: 'chose', who: chooser, tale, choice }, ...happenings],
  };
}

/** With a champion, the player keeps that hero alone, and Hard bots take the other seats that were theirs. */
function swordsDrawn(journey: Journey, who: HeroClass, champion: HeroClass | null): Step {
  const edges = edgesOf(journey.party);
  const party = byClass((hero) => favoured(journey.party[hero], { mostHealth: edges[hero].health }));
  const footings = byClass((hero) => ({
    ...FRESH_FOOTING,
    conditions: { ...NO_CONDITIONS, might: edges[hero].damage },
  }));
  const seats = byClass((hero) => {
    const seat = journey.seats[hero];
    return champion && hero !== champion && seat.player === 'person' ? { ...seat, player: 'hard' as const } : seat;
  });
  const mighty = CLASSES.filter((hero) => edges[hero].damage > 0);
  return {
    journey: { ...journey, seats, party, stage: { kind: 'finale', fight: { ...EMPTY_FIELD, footings } } },
    happenings: [
      { type: 'drew', who: champion ?? who },
      ...mighty.map((who): Happening => ({ type: 'changed', who, stat: 'might', by: edges[who].damage, why: null })),
    ],
  };
}

/** Takes one of `choicesOf(journey)`. What it does to the party's own numbers is left to `afterChoice` to report. */
export function chosen(journey: Journey, choice: Choice): Step {
  const { stage } = journey;
  const who = chooserOf(journey) ?? leaderOf(journey);
  if (stage.kind === 'boasts') return boasted(journey, stage, who, choice.type === 'boast' ? choice.target : null);
  if (stage.kind === 'camp') return schooled(journey, stage, who, choice.type === 'learn' ? choice.target : null);
  if (stage.kind === 'fork') return forked(journey, stage, who, choice.type === 'perilous-way');
  if (stage.kind === 'tale' && choice.type === 'choose') return told(journey, stage, choice.target);
  return swordsDrawn(journey, who, choice.type === 'champion' ? choice.target : null);
}

export function afterChoice(before: Journey, choice: Choice): Step {
  const { journey, happenings } = chosen(before, choice);
  const { stage } = journey;
  const met: Happening[] =
    stage.kind === 'boasts' && before.stage.kind !== 'boasts'
      ? [{ type: 'met', pack: stage.fight.monsters.map(({ kind }) => kind) }]
      : [];
  return { journey, happenings: [...happenings, ...changesBetween(before.party, journey.party), ...met] };
}

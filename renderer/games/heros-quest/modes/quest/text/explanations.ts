import { capitalised, counted, listed } from '../../../../../core/words';
import type { HeroClass } from '../../../common/content/rule-sets';
import { peopleIn } from '../../../common/rules/seats';
import { spanText, WEAPONS } from '../../../common/text';
import type { Difficulty } from '../content/lands';
import { MONSTERS, type Traits } from '../content/monsters';
import { BOASTS, GLORY, PRIZES, TRUST, TRUST_STEP } from '../content/rivalry';
import { RIVAL_STOPPED, type Technique, weakeningOf } from '../content/techniques';
import type { Adventurer } from '../rules/adventurer';
import type { Fighter } from '../rules/field';
import type { Fight } from '../rules/fight';
import type { KnownMove } from '../rules/kit';
import { Monster } from '../rules/monster';
import { claimantOf, spiteFor } from '../rules/trust';
import type { Start } from '../schema';
import { fortuneText, nameIn, signed } from './names';

const ROLLS: Record<HeroClass, string> = { ranger: 'shot', mage: 'fireball', barbarian: 'swing' };

const RAGE_RULES = 'Every swing builds rage. One rolled at full rage deals double damage, and spends it all.';

const joined = (sentences: (string | false)[]): string => sentences.filter(Boolean).join(' ');

/** A move's rules, made from the same fields that carry it out. */
export function techniqueText(hero: HeroClass, move: Technique, isLastFight = false): string {
  const { at, rolls, bonus, damage, flourish, bleeding, mark, opening, weakens, heals, block, draws, rage } = move;
  const friend = isLastFight || at === 'self' ? 'you' : at === 'friends' ? 'everybody who stands' : 'a hero';
  const hit = rolls > 0 ? 'If it hits, the' : 'The';
  return joined([
    rolls > 0 &&
      `${rolls > 1 ? counted(rolls, ROLLS[hero]) : `A ${ROLLS[hero]}`} at ${at === 'foes' ? 'every' : 'one'} foe${bonus > 0 ? `, for ${bonus} more if it hits` : ''}.`,
    damage > 0 && `Deals ${damage}, with no roll.`,
    move.pierces && 'It ignores armour.',
    flourish > 0 && !isLastFight && `Felling with it earns ${flourish} more glory.`,
    move.siphons &&
      `It heals ${isLastFight ? 'you' : 'the most wounded hero'} by what it takes${isLastFight ? '' : ', though none against whom you bear a grudge'}.`,
    bleeding > 0 && `${hit} foe bleeds ${bleeding} after its move, and 1 less each time.`,
    mark > 0 && `${hit} foe takes ${mark} more from every later hit.`,
    opening > 0 && `${hit} foe is set up: another hero’s next hit on it deals ${opening} more, and ignores armour.`,
    weakens > 0 &&
      `${hit} foe’s next move is ${weakens} weaker${isLastFight ? '' : `, or ${weakeningOf(weakens, false)} if it is aimed at nobody in particular`}.`,
    move.stops &&
      (isLastFight
        ? `${hit} foe’s next move is ${RIVAL_STOPPED} weaker.`
        : `${hit} foe loses its move. A boss’s is halved.`),
    heals > 0 && `Heals ${friend} by ${heals}${at === 'anybody' && !isLastFight ? ', even one who has fallen' : ''}.`,
    draws && !isLastFight && `The blows aimed at ${at === 'friends' ? 'your friends' : friend} come to you.`,
    block > 0 &&
      `${draws || friend === 'you' ? 'You block' : 'A hero blocks'} ${block}, ${isLastFight ? 'until your next move' : 'in this round'}.`,
    move.shoves &&
      !isLastFight &&
      `The blows aimed at you go to your healthiest friend, for ${signed(TRUST.shove)} trust.`,
    rage > 0 && `You gain ${rage} rage.`,
  ]);
}

export function moveExplanation({ id, kit }: Adventurer, move: KnownMove, isLastFight: boolean): string {
  if (move.action === 'attack' && id === 'barbarian') return `${techniqueText(id, move)} ${RAGE_RULES}`;
  if (move.action !== 'heal') return techniqueText(id, move, isLastFight);
  return `Heals a hero by ${spanText(kit.rules.heal)}.${isLastFight ? ' A rival so healed cannot attack you on their next turn.' : ''}`;
}

export function intentText({ setting }: Fight, { intent, id, kind }: Monster): string {
  if (!intent) return 'Stopped';
  const { act, power, target } = intent;
  const whom = target && target !== id ? nameIn(setting, target) : 'itself';
  const { minion } = MONSTERS[kind];
  const texts = {
    attack: `${power} to ${whom}`,
    feed: `Feeds: ${power} from ${whom}`,
    sweep: `${power} to everybody`,
    explode: `Bursts: ${power} to all`,
    steal: `Steals ${power} of ${whom}’s glory`,
    drain: `Saps ${power} of ${whom}’s energy`,
    poison: `Makes ${whom} bleed ${power}`,
    snare: `Weakens ${whom} by ${power}`,
    'wind-up': 'Gets ready',
    shield: `Gives ${whom} ${power} block`,
    mend: `Heals ${whom} by ${power}`,
    rally: `Gives all monsters ${power} might`,
    summon: `Calls ${minion === 'imp' ? 'an' : 'a'} ${minion}`,
    flee: 'Runs away',
  };
  return texts[act];
}

/** A word or two that is always shown, and the rule that it stands for. */
export interface Label {
  word: string;
  rule: string;
}

const labelled = (holds: unknown, word: string, rule: string): Label[] => (holds ? [{ word, rule }] : []);

export function traitLabels(traits: Traits): Label[] {
  const { armour, thorns, spores, mourns, stokes, staggers, rises, dodges, isVengeful, protects, resists } = traits;
  const weapon = resists && WEAPONS[resists].name.toLowerCase();
  return [
    labelled(armour, `Armour ${armour}`, `Every hit deals ${armour} less, unless it was set up.`),
    labelled(thorns, `Thorns ${thorns}`, `Whoever hits it loses ${thorns} health, though never their last.`),
    labelled(
      spores,
      `Last gasp ${spores}`,
      `When it is felled, the feller’s friends lose ${spores} health each, though never their last.`,
    ),
    labelled(mourns, 'Avenger', `It gains ${mourns} might when another monster falls.`),
    labelled(stokes, 'Stoked', `It gains ${stokes} might from every hit.`),
    labelled(
      staggers,
      `Staggers at ${staggers}`,
      `Losing ${staggers} health in one round stops its move. A boss’s is halved.`,
    ),
    labelled(rises, 'Rises again', `The first time that it is brought down, it gets up with ${rises} health.`),
    labelled(dodges, 'Wary', 'It dodges the first hit of each round.'),
    labelled(isVengeful, 'Vengeful', 'It turns its blow on whoever hit it last.'),
    labelled(protects, 'Protector', 'Hits on other kinds of monster are halved while it stands.'),
    labelled(resists, `Resists ${weapon}`, `The ${capitalised(resists ?? '')}’s hits on it are halved.`),
  ].flat();
}

function conditionLabels({ setting, isLast }: Fight, fighter: Fighter): Label[] {
  const { block, bleeding, mark, opening, weakness, might, dodge } = fighter.conditions;
  const isMonster = fighter instanceof Monster;
  const lapse = isMonster ? 'the monsters next move' : isLast ? 'this hero’s next move' : 'the round ends';
  const setter = fighter.openedBy && nameIn(setting, fighter.openedBy);
  return [
    labelled(block, `Block ${block}`, `Soaks up ${block} damage. It is gone when ${lapse}${isLast ? ' begins' : ''}.`),
    labelled(
      opening,
      `Set up +${opening}`,
      `The next hit by anybody but ${setter} deals ${opening} more, and ignores armour.`,
    ),
    labelled(
      bleeding,
      `Bleeds ${bleeding}`,
      `Loses ${bleeding} health after its move, though never the last, and 1 less each time.`,
    ),
    labelled(mark, `Marked +${mark}`, `Every hit on it deals ${mark} more.`),
    labelled(weakness, `Weakened ${weakness}`, `Each hit of this hero’s next move deals ${weakness} less.`),
    labelled(
      might,
      `Might +${might}`,
      isMonster ? `Each blow that it shows from now on has ${might} added.` : `Every hit deals ${might} more.`,
    ),
    labelled(dodge, 'Will dodge', 'The next hit on it does nothing.'),
  ].flat();
}

/** What a monster has for the whole fight. */
export function lastingLabels({ prize }: Fight, monster: Monster): Label[] {
  const borne = prize?.bearer === monster.id ? PRIZES[prize.id] : null;
  return [
    ...traitLabels({ ...monster.traits, rises: monster.spareLife }),
    ...labelled(
      borne,
      `Prize: ${borne?.name}`,
      `Whoever fells it gains ${fortuneText(borne?.fortune ?? {})} after the fight.`,
    ),
  ];
}

/** What a monster has just now. */
export function passingLabels(fight: Fight, monster: Monster): Label[] {
  const claimant = claimantOf(fight, monster);
  const owner = claimant && nameIn(fight.setting, claimant.id);
  const why =
    claimant?.boast === 'prize' && fight.prize?.bearer === monster.id
      ? 'has boasted of it'
      : 'has harmed it most, of those who stand';
  return [
    ...labelled(
      owner,
      `${owner}’s claim`,
      `${owner} ${why}. Anybody else who fells it loses ${-TRUST.theft} of ${owner}’s trust, unless ${owner} set it up or is saved by it.`,
    ),
    ...conditionLabels(fight, monster),
  ];
}

export function heroLabels(fight: Fight, hero: Adventurer): Label[] {
  const boast = hero.boast && BOASTS[hero.boast];
  const { dealt, lost, spared } = hero.tally;
  const stakes = `${signed(boast?.glory ?? 0)} glory if kept, ${signed(GLORY.brokenBoast)} if not.`;
  return [
    ...labelled(
      boast,
      `“${boast?.title}”`,
      `${boast?.text} ${stakes} So far: dealt ${dealt}, lost ${lost}, spared ${spared}.`,
    ),
    ...labelled(hero.force > 1, 'Full rage', RAGE_RULES),
    ...labelled(hero.isAllied, 'In a truce', 'Cannot attack the Mage on the next turn.'),
    ...conditionLabels(fight, hero),
  ];
}

export function feelingOf(trust: number): 'grudge' | 'wary' | 'neutral' | 'warm' | 'debt' {
  if (Math.abs(trust) >= TRUST_STEP) return trust > 0 ? 'debt' : 'grudge';
  return trust > 0 ? 'warm' : trust < 0 ? 'wary' : 'neutral';
}

/** One hero's trust in another, and what it does. */
export function trustText(name: string, other: string, trust: number): string {
  const spite = spiteFor(trust);
  const effect =
    spite === 0
      ? `At ${signed(TRUST_STEP)} it is a debt, and at ${signed(-TRUST_STEP)} a grudge.`
      : `It is a ${feelingOf(trust)}: in the last fight, ${name}’s hits on ${other} deal ${Math.abs(spite)} ${spite > 0 ? 'more' : 'less'}.`;
  return `${name}’s trust in ${other} is ${trust === 0 ? 0 : signed(trust)}. ${effect}`;
}

const TRUST_WON = `Once in a fight each, trust rises for a rescue (${signed(TRUST.rescue)}), a guard (${signed(TRUST.help)}) and a set-up that a friend fells with (${signed(TRUST.gift)}).`;
const TRUST_LOST = `Trust drops if you fell a monster that a friend has claimed (${signed(TRUST.theft)}), or let a friend fall whom you could save (${signed(TRUST.neglect)}).`;
const GRUDGE_RULE = `Trust of ${signed(-TRUST_STEP)} is a grudge. A companion who bears one will not guard you, and hits you harder in the last fight.`;

export const HUNTING_RULE = 'A companion turns on whoever it trusts less.';

export const TRUST_RULES = `${TRUST_WON} ${TRUST_LOST} ${GRUDGE_RULE} ${HUNTING_RULE}`;

export const DUEL_RULES =
  'Hitting a rival who is busy with the third costs their trust. When the first hero falls, the other two recover fully, and duel.';

export const GLORY_RULES = `In the last fight, every ${GLORY.perHealth} glory over the least glorious hero is 1 more health, and every ${GLORY.perDamage} is 1 more damage a hit, up to a lead of ${GLORY.mostLead}.`;

export const GLORY_LESSON =
  'Felling blows, rescues and kept boasts earn glory. It makes you stronger at the summit, where the three fight.';

export const TURN_RULES =
  'Each monster shows its next move. All three heroes go first: pick a move, and then a target.';

export const ENCOUNTER_RULES =
  'One fight from a Quest, the same for everyone. You move all three heroes, who have no health potion. The day keeps your best try: a win, then the most glory, then the fewest rounds.';

export const CONTROLS = {
  Controls:
    'Point at any word or number by a figure to see its rule. A number key picks a move, and [U] takes back one that rolled no dice.',
};

const QUEST_INVITATION = 'Nine fights as friends, then one as rivals.';

export function partyText({ seats, difficulty }: Pick<Start, 'seats' | 'difficulty'>): string {
  const led = listed(peopleIn(seats).map((hero) => `the ${capitalised(hero)}`));
  return `${QUEST_INVITATION} ${led ? `You lead ${led}` : 'The bots go alone'}, on a ${difficulty} road.`;
}

export const TRUST_LESSON = `Rescues and guards earn trust, and stealing a friend’s kill loses it. ${HUNTING_RULE}`;

export const QUEST_TERMS = {
  Glory: GLORY_RULES,
  'Trust won': TRUST_WON,
  'Trust lost': TRUST_LOST,
  Grudges: GRUDGE_RULE,
  'Last fight': DUEL_RULES,
  ...CONTROLS,
};

export const threatText = (damage: number, isDeadly: boolean): string =>
  `Will take ${damage}${isDeadly ? ': deadly!' : ''}`;

export const DIFFICULTY_NOTES: Record<Difficulty, string> = {
  gentle: 'Monsters have less health, and hit softly.',
  fair: 'Monsters are a match for a party that looks after its own.',
  grim: 'Monsters have more health, and hit harder.',
};

export const COMPANY_NOTES = {
  friends: 'Friends each confirm their own choices.',
  solo: 'You may pick a champion at the summit.',
};

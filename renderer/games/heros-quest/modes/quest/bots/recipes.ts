import { at, bestOf, sum } from '../../../../../core/lists';
import { CLASSES, type HeroClass } from '../../../common/content/rule-sets';
import { BOAST_IDS } from '../content/rivalry';
import { SKILL_IDS, SKILLS } from '../content/skills';
import { TALES } from '../content/tales';
import { type Choice, choicesOf } from '../rules/choices';
import { isAnAttack, isProtective, legalDeeds } from '../rules/deeds';
import type { Fight } from '../rules/fight';
import { Monster } from '../rules/monster';
import { claimantOf, enemyOf } from '../rules/trust';
import type { Seen } from '../schema';
import { oddsOf } from './appeal';
import { deedOf, type Option, optionsOf, type Player } from './player';

/** A way to play that fits on a card: a weight for each move, choice and plain sign. It never looks ahead. */
export type Recipe = Record<string, number>;

const SIGNS = [
  ...['weakest', 'likely-felling', 'another’s-claim', 'prize', 'biggest-threat', 'finish-a-set-up', 'about-to-fall'],
  ...['damage', 'for-a-friend', 'for-myself', 'badly-hurt', 'out-of-energy', 'out-of-arrows'],
  ...['last: weakest', 'last: likely-felling', 'last: my-enemy', 'last: attack', 'last: lie-low'],
  ...['sleep', 'sleep-when-hurt', 'perilous-way', 'keep-quiet', 'tale: trust', 'tale: glory', 'tale: health'],
];
const PLAIN_MOVES = ['attack', 'guard', 'set-up', 'heal', 'pick-up-arrows', 'rest', 'health-potion', 'energy-potion'];

const BIG_HIT = 8;

/** The weights that a recipe for a class can have. */
export function ingredientsFor(hero: HeroClass): string[] {
  const skills = SKILL_IDS.filter((skill) => SKILLS[skill].hero === hero);
  return [
    ...SIGNS,
    ...PLAIN_MOVES,
    ...skills.filter((skill) => 'use' in SKILLS[skill]),
    ...skills.map((skill) => `learn ${skill}`),
    ...BOAST_IDS.map((boast) => `boast ${boast}`),
  ];
}

/** How far each sign holds for an option, from 0 to about 1. */
function signsOf(fight: Fight, { move, targets }: Option): [string, number | boolean][] {
  const { hero } = fight;
  const target = at(targets, 0);
  const isRestoring = move.action === 'health-potion' || move.action === 'heal' || move.heals > 0;
  if (move.at !== 'foe' && move.at !== 'foes')
    return [
      ['badly-hurt', isRestoring && target.health <= target.wounds],
      [
        'about-to-fall',
        isProtective(move) && fight.heroes.some((each) => targets.includes(each) && fight.isDoomed(each)),
      ],
      ['for-a-friend', isProtective(move) && target !== hero],
      ['for-myself', isProtective(move) && target === hero],
      ['out-of-energy', hero.energy <= 1 && (move.action === 'rest' || move.action === 'energy-potion')],
      ['out-of-arrows', move.action === 'pick-up-arrows' && hero.specialLeft === 0],
    ];
  const attacks = isAnAttack(move);
  const odds = attacks ? targets.map((each) => oddsOf(fight, hero, move, each)) : [];
  const fells = odds.some((each) => each.fells >= 0.5);
  const damage = sum(odds.map(({ dealt }) => dealt)) / BIG_HIT;
  const isWeakest = fight.foesOf(hero).every(({ health }) => health >= target.health);
  if (!(target instanceof Monster))
    return [
      ['damage', damage],
      ['last: weakest', isWeakest],
      ['last: likely-felling', fells],
      ['last: my-enemy', enemyOf(target.id, fight.party) === hero.id],
      ['last: attack', attacks],
      ['last: lie-low', attacks && fight.heroes.length === CLASSES.length ? -1 : 0],
    ];
  const claimant = claimantOf(fight, target);
  return [
    ['damage', damage],
    ['weakest', isWeakest],
    ['likely-felling', fells],
    ['another’s-claim', fells && claimant !== undefined && claimant !== hero],
    ['prize', fight.prize?.bearer === target.id],
    ['biggest-threat', fight.monsters.every(({ intent }) => (intent?.power ?? 0) <= (target.intent?.power ?? 0))],
    ['finish-a-set-up', attacks && target.openedBy !== null && target.openedBy !== hero.id],
    [
      'about-to-fall',
      isProtective(move) && fight.heroes.some((each) => target.threatTo(each.id) > 0 && fight.isDoomed(each)),
    ],
  ];
}

function signsAt({ stage, party }: Seen, hero: HeroClass, choice: Choice): [string, number | boolean][] {
  if (choice.type === 'learn' || choice.type === 'boast') return [[`${choice.type} ${choice.target}`, 1]];
  if (choice.type === 'choose' && stage.kind === 'tale') {
    const { trust, own } = at(TALES[stage.tale].choices, choice.target);
    return [
      ['tale: trust', trust / 2],
      ['tale: glory', (own.glory ?? 0) / 4],
      ['tale: health', (own.mostHealth ?? 0) / 2 + (own.health ?? 0) / 10],
    ];
  }
  const { value, most } = party[hero].hero.health;
  return [
    [choice.type, 1],
    ['sleep-when-hurt', choice.type === 'sleep' && 2 * value <= most],
  ];
}

export function following(recipe: Recipe): Player {
  const scoreOf = (signs: [string, number | boolean][]): number =>
    signs.reduce((score, [sign, holds]) => (holds ? score + Number(holds) * (recipe[sign] ?? 0) : score), 0);
  return {
    deed: (fight) =>
      deedOf(bestOf(optionsOf(fight), (option) => (recipe[option.move.action] ?? 0) + scoreOf(signsOf(fight, option)))),
    choice: (journey, hero) => bestOf(choicesOf(journey), (choice) => scoreOf(signsAt(journey, hero, choice))),
  };
}

/** Drinks at half health, hits the healthiest foe, and takes the first of any other choice. */
export const HABIT: Player = {
  ...following({
    attack: 2,
    weakest: -0.5,
    'last: weakest': -0.5,
    'health-potion': -1,
    heal: -4,
    'badly-hurt': 4,
    rest: 0.5,
    'out-of-arrows': 1,
  }),
  choice: (journey) => at(choicesOf(journey), 0),
};

export const AT_RANDOM: Player = {
  deed: (fight, random) => random.pick(legalDeeds(fight, fight.hero)),
  choice: (journey, _hero, random) => random.pick(choicesOf(journey)),
};

import { at, sum } from '../../../../../core/lists';
import { counted, isolated } from '../../../../../core/words';
import type { HeroClass } from '../../../common/content/rule-sets';
import { LANDS, LEGS, LEGS_IN_A_LAND } from '../content/lands';
import { MONSTER_IDS, MONSTERS } from '../content/monsters';
import { TRUST } from '../content/rivalry';
import { TALES } from '../content/tales';
import { fightOf } from '../rules/fight';
import { victorOf } from '../rules/moves';
import { lastBlowOf } from '../rules/records';
import { landOf } from '../rules/road';
import { othersThan } from '../rules/trust';
import type { Journey, Memory, Seen, Summary } from '../schema';
import { feelingOf } from './explanations';
import type { Story } from './halts';
import { nameIn, placeName } from './names';

const LIGHTINGS: Record<HeroClass, string> = {
  ranger: '@ ties the torch to the last arrow, and lights the beacon from forty paces, to save the climb.',
  mage: '@ looks at the torch that all the fuss was about, sets it down, and lights the beacon with a word.',
  barbarian:
    '@ climbs the beacon with the torch between his teeth, and the roar reaches the valley before the light does.',
};

/** What becomes of a beaten rival, by how they feel about the victor. */
// biome-ignore format: a table.
const FATES: Record<HeroClass, Record<'bitter' | 'even' | 'fond', string>> = {
  ranger: {
    bitter: 'goes back to the woods, and the Keeper never again walks under trees with an easy mind',
    even: 'nods once, and is gone before the speeches',
    fond: 'stays on to watch the pass, and claims that it is for the view' },
  mage: {
    bitter: 'writes the only history of the Quest, in which the Keeper is a footnote',
    even: 'sends a bill, itemised',
    fond: 'tears the Keeper’s page out of the ledger, and feeds it to the beacon' },
  barbarian: {
    bitter: 'goes home, and names his worst goat after the Keeper',
    even: 'says that it was a good fight, and asks about supper',
    fond: 'carries the Keeper down the mountain on his shoulders, singing' },
};

const foeName = ({ foe }: Memory): string => (foe ? `the ${MONSTERS[foe].name}` : 'the monsters');

const times = (count: number): string => (count === 2 ? 'twice' : `${count} times`);

const DEEDS_TOLD = 2;

/** The weightiest things that one hero did to another, each told by its last time. */
function deedsToward(journey: Seen, doer: HeroClass, other: HeroClass): string[] {
  const name = nameIn(journey, other);
  const tellings: [keyof typeof TRUST, (foe: string, count: number) => string][] = [
    [
      'neglect',
      (foe, count) => (count > 1 ? `let ${name} fall ${times(count)}, once to ${foe}` : `let ${name} fall to ${foe}`),
    ],
    [
      'rescue',
      (foe, count) => (count > 1 ? `saved ${name} ${times(count)}, once from ${foe}` : `saved ${name} from ${foe}`),
    ],
    [
      'theft',
      (foe, count) => (count > 1 ? `robbed ${name} ${times(count)}, once of ${foe}` : `robbed ${name} of ${foe}`),
    ],
    ['gift', (foe, count) => (count > 1 ? `set up ${count} felling blows for ${name}` : `set up ${foe} for ${name}`)],
  ];
  const told = tellings.flatMap(([why, tell]) => {
    const all = journey.memories.filter(
      ({ happening: each }) =>
        each.type === 'trusted' && each.why === why && each.who === other && each.toward === doer,
    );
    const last = all.findLast(({ foe }) => foe && MONSTERS[foe].isBoss) ?? all.at(-1);
    return last ? { text: tell(foeName(last), all.length), weight: all.length * Math.abs(TRUST[why]) } : [];
  });
  return told
    .sort((a, b) => b.weight - a.weight)
    .slice(0, DEEDS_TOLD)
    .map(({ text }) => text);
}

function bondText(journey: Seen, victor: HeroClass, rival: HeroClass): string {
  const [given, received] = [deedsToward(journey, victor, rival), deedsToward(journey, rival, victor)];
  const feeling = feelingOf(journey.party[rival].trust[victor]);
  const fate = FATES[rival][feeling === 'grudge' ? 'bitter' : feeling === 'debt' ? 'fond' : 'even'];
  return [
    given.length > 0 && `${nameIn(journey, victor)} ${given.join(', and ')}.`,
    received.length > 0 && `${nameIn(journey, rival)} ${received.join(', and ')}.`,
    `Now ${nameIn(journey, rival)} ${fate}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** How the telling comes to a land, goes on there, and leaves it. */
interface Passage {
  opening(place: string): string;
  next: string;
  last: string;
  felling(hero: string, boss: string): string;
}

const PASSAGES: Passage[] = [
  {
    opening: (place) => `The road began in ${place}, where`,
    next: 'Soon after,',
    last: 'Then',
    felling: (hero, boss) => `${hero} cleared the way by felling ${boss}`,
  },
  {
    opening: (place) => `In ${place},`,
    next: 'A day’s walk on,',
    last: 'After that,',
    felling: (hero, boss) => `it took ${hero} to bring down ${boss}`,
  },
  {
    opening: (place) => `Last came ${place}, where`,
    next: 'Further up,',
    last: 'At the very end,',
    felling: (hero, boss) => `${boss} fell to ${hero}`,
  },
];

/** What was chosen and who felled the boss in one land, in the order that it happened. */
function landText(journey: Seen, nth: number): string {
  const { opening, next, last, felling } = at(PASSAGES, nth);
  const memories = journey.memories.filter(
    ({ leg }) => Math.min(LANDS.length - 1, Math.floor(leg / LEGS_IN_A_LAND)) === nth,
  );
  const clauses = memories.flatMap((memory) => {
    const { happening: each } = memory;
    if (each.type === 'chose') return `${nameIn(journey, each.who)} ${at(TALES[each.tale].choices, each.choice).deed}`;
    return each.type === 'fell' && each.by ? felling(nameIn(journey, each.by), foeName(memory)) : [];
  });
  const leads = [opening(placeName(at(LANDS, nth))), ...(clauses.length > 2 ? [next] : [])];
  return clauses.map((clause, place) => `${leads[place] ?? last} ${clause}.`).join(' ');
}

const roadText = (journey: Seen): string =>
  LANDS.map((_, nth) => landText(journey, nth))
    .filter(Boolean)
    .join(' ');

/** Why the party fell. */
export function defeatText(journey: Seen): string {
  const [blow, fight] = [lastBlowOf(journey), fightOf(journey)];
  if (!fight) return '';
  const left = sum(fight.monsters.map(({ health }) => health));
  const potions = sum(fight.everyHero.map(({ healthPotions }) => healthPotions));
  return [
    blow &&
      `${nameIn(journey, blow.target)}, the last one standing, fell to a blow of ${blow.damage} from ${nameIn(journey, blow.who)}.`,
    left > 0 && `The monsters had ${left} health left.`,
    potions > 0 && `The party still had ${counted(potions, 'health potion')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Of a journey that is over. */
export function endingOf(journey: Seen): Story {
  const victor = victorOf(journey);
  if (!victor)
    return {
      title: `The party has fallen in ${placeName(landOf(journey))}`,
      paragraphs: [defeatText(journey), roadText(journey), 'The beacon stays dark.'].filter(Boolean),
    };
  const name = nameIn(journey, victor);
  const bonds = othersThan(victor).map((rival) => bondText(journey, victor, rival));
  return {
    title: `${name} is the mightiest!`,
    paragraphs: [LIGHTINGS[victor].replace('@', () => name), roadText(journey), ...bonds].filter(Boolean),
  };
}

export function summaryText({ victor, heroes, legsWon, slayer }: Summary): string {
  if (victor) return `${isolated(heroes[victor].name)} is the mightiest!`;
  const land = LANDS[Math.floor(legsWon / LEGS_IN_A_LAND)];
  const kind = MONSTER_IDS.find((id) => id === slayer);
  const how = kind ? `Fell to the ${MONSTERS[kind].name}` : 'Ended';
  return land ? `${how} in ${placeName(land)}, at fight ${legsWon + 1} of ${LEGS}` : 'Left undecided';
}

export const questStanding = ({ leg }: Journey): string => `The party has won ${leg} of its ${LEGS} fights.`;

export const NO_QUESTS_YET =
  'Every Quest will be told here: how far the party came, what each hero learnt, and who had the glory.';

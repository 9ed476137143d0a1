import { at } from '../../../../../core/lists';
import { capitalised, counted, isolated, listed } from '../../../../../core/words';
import type { HeroClass } from '../../../common/content/rule-sets';
import { eventText, WEAPONS } from '../../../common/text';
import { GLORY, LANDS, LEGS, LEGS_IN_A_LAND } from '../content/lands';
import { MONSTERS, type MonsterId } from '../content/monsters';
import { GUARDS, SKILLS, type Use } from '../content/skills';
import { type Fortune, TALES } from '../content/tales';
import type { Entry } from '../mode';
import { isSkill } from '../rules/deeds';
import type { Action, Feat, Happening } from '../rules/field';
import { numberOf } from '../rules/monster';
import { isHeroClass } from '../rules/monster-fight';
import { positionOf, type Seen, turnOf } from '../rules/moves';
import type { DailyResult, Intent, Journey, Summary } from '../schema';

export const signed = (amount: number): string => (amount < 0 ? `−${-amount}` : `+${amount}`);

/** A monster's number is shown only where it has a twin. */
export function nameIn({ party, stage }: Seen, who: string): string {
  if (isHeroClass(who)) return isolated(party[who].hero.name);
  const monsters = 'skirmish' in stage ? stage.skirmish.monsters : [];
  const monster = monsters.find(({ id }) => id === who);
  if (!monster) return 'A monster';
  const { name } = MONSTERS[monster.kind];
  return monsters.some((other) => other.kind === monster.kind && other !== monster)
    ? `${name} ${numberOf(monster)}`
    : name;
}

export function actionName(hero: HeroClass, action: Action): string {
  if (action === 'attack' || action === 'guard') return action === 'attack' ? WEAPONS[hero].order : GUARDS[hero].name;
  return isSkill(action) ? SKILLS[action].name : capitalised(action.replaceAll('-', ' '));
}

export function costText(hero: HeroClass, { energy, special = 0 }: Use): string {
  const second = hero === 'ranger' ? counted(special, 'arrow') : `${special} rage`;
  return energy === 0 ? 'Free' : `${energy} energy${special > 0 ? `, ${second}` : ''}`;
}

export function intentText(journey: Seen, intent: Intent | null): string {
  if (!intent) return 'No move now';
  const { act, power, target } = intent;
  const victim = target && nameIn(journey, target);
  const texts = {
    attack: `${power} to ${victim}`,
    sweep: `${power} to everybody`,
    explode: `Bursts: ${power} to all`,
    steal: `Steals ${power} of ${victim}’s glory`,
    drain: `Saps ${power} of ${victim}’s energy`,
    'wind-up': 'Winds up',
    shield: `Shields by ${power}`,
    mend: `Heals a monster ${power}`,
    rally: `All hit ${power} harder`,
    summon: 'Calls for help',
  };
  return texts[act];
}

export const FEATS: Record<Feat, string> = {
  felling: 'the felling blow',
  loot: 'its loot',
  rescue: 'a rescue',
  daring: 'daring',
  pact: 'the pact',
  fall: 'falling',
  theft: 'theft',
};

export function gainText({ what, amount }: Extract<Happening, { type: 'gained' }>): string {
  return `${signed(amount)} ${what === 'arrows' && amount === 1 ? 'arrow' : what}`;
}

function happeningText(happening: Happening, journey: Seen): string {
  const name = nameIn(journey, happening.who);
  switch (happening.type) {
    case 'did': {
      const { type, target } = happening.deed;
      return `${name}: ${actionName(happening.who, type)}${isHeroClass(target) && target !== happening.who ? `, for ${nameIn(journey, target)}` : ''}.`;
    }
    case 'moved':
      return happening.act === 'wind-up' ? `${name} winds up.` : `${name} ${happening.act ? 'moves' : 'does nothing'}.`;
    case 'hit': {
      const { blow, damage } = happening;
      const result = damage > 0 ? `${name} loses ${damage}.` : blow?.damage === 0 ? 'A miss.' : `${name} is unhurt.`;
      return blow ? `Rolls ${blow.roll}${blow.doubled ? ', in full rage' : ''}. ${result}` : result;
    }
    case 'gained':
      return happening.amount === 0 ? '' : `${name} ${gainText(happening)}.`;
    case 'hindered':
      return `${name} is held back.`;
    case 'summoned':
      return `${name} joins the fight.`;
    case 'downed':
      return `${name} falls.`;
    case 'honoured':
      return `${name} ${signed(happening.glory)} glory, ${happening.feat === 'theft' ? 'by' : 'for'} ${FEATS[happening.feat]}.`;
  }
}

export function entryText({ before, move, journey, victory, happenings, events }: Entry): string {
  if (happenings.length > 0)
    return happenings.map((happening) => happeningText(happening, victory ?? journey)).join(' ');
  if (events.length > 0) return events.map((event) => eventText(event, positionOf(journey))).join(' ');
  const name = nameIn(before, turnOf(before) ?? '');
  if (move.type === 'learn') return `${name} learns ${SKILLS[move.target].name}.`;
  if (move.type === 'choose' && before.stage.kind === 'tale')
    return `${name} chooses: ${at(TALES[before.stage.tale].choices, move.target).title}.`;
  if (move.type === 'sleep') return `${name} sleeps.`;
  return move.type === 'draw-swords' ? 'The fellowship is over.' : `${name} leads the ${move.type.replace('-', ' ')}.`;
}

export function fortuneText({ health, mostHealth, glory, healthPotions, energyPotions }: Fortune): string {
  const parts = [
    health && `${signed(health)} health`,
    mostHealth && `${signed(mostHealth)} health for good`,
    glory && `${signed(glory)} glory`,
    healthPotions && 'a health potion',
    energyPotions && 'an energy potion',
  ];
  return listed(parts.filter((part) => typeof part === 'string')) || 'nothing';
}

export function endingText({ victor, heroes, legsWon }: Summary): string {
  if (victor) return `${isolated(heroes[victor].name)} is the mightiest!`;
  const land = LANDS[Math.floor(legsWon / LEGS_IN_A_LAND)];
  return land ? `Ended in ${land.name.replace('The', 'the')}, at fight ${legsWon + 1} of ${LEGS}` : 'Left undecided';
}

export function dailyText({ isWon, rounds, glory }: DailyResult): string {
  return isWon ? `Won in ${counted(rounds, 'round')}, with ${glory} glory` : `Fell in round ${rounds}`;
}

/** "Bog Toad ×2 and Wisp". */
export function packText(pack: MonsterId[]): string {
  const named = (kind: MonsterId): string => {
    const count = pack.filter((each) => each === kind).length;
    return count > 1 ? `${MONSTERS[kind].name} ×${count}` : MONSTERS[kind].name;
  };
  return listed([...new Set(pack)].map(named));
}

export const questStanding = ({ leg }: Journey): string => `The party has won ${leg} of its ${LEGS} fights.`;

export const dailyBrief = (pack: MonsterId[]): string => `Lead all three heroes against ${packText(pack)}.`;

/** What the log says before anything has happened. */
export function openingText({ movesMade }: Journey, isDaily: boolean): string {
  if (isDaily)
    return 'You move all three heroes, who have no health potion left. Win, with all the glory that you can.';
  return movesMade === 0 ? 'Three rivals set out together.' : 'The journey goes on.';
}

export function dailyAdvice({ isWon }: DailyResult): string {
  return isWon
    ? `A rescue adds ${GLORY.rescue} to the party’s glory, daring adds ${GLORY.daring}, and a fall costs ${-GLORY.fall}. The calendar keeps your best.`
    : 'Every monster shows its next move. Guard whoever cannot take it, and fell the worst of them first.';
}

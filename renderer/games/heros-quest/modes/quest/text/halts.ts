import { at, sum } from '../../../../../core/lists';
import { listed, type Question } from '../../../../../core/words';
import { CLASSES, type HeroClass } from '../../../common/content/rule-sets';
import { type Act, MONSTERS, type MonsterId } from '../content/monsters';
import { BOASTS, GLORY, PERIL } from '../content/rivalry';
import { SKILLS, type SkillId } from '../content/skills';
import { TALES, type TaleChoice } from '../content/tales';
import { type Choice, hasTimeForASequel, SLEEP } from '../rules/choices';
import { displacedBy, edgesOf } from '../rules/growth';
import { bossOf, isBossLeg } from '../rules/road';
import { enemyOf, othersThan, spiteFor } from '../rules/trust';
import type { Journey, Seen } from '../schema';
import { DUEL_RULES, techniqueText, traitLabels } from './explanations';
import { latestEntries } from './log';
import { costText, fortuneText, nameIn, packText, signed } from './names';
import { challengeOf, type Line, linesAbout } from './voices';

export interface Story {
  title: string;
  paragraphs: string[];
}

export const OPENING: Story = {
  title: 'The beacon is out',
  paragraphs: [
    'For three hundred years the beacon on the Ashen Peak kept the monsters in their holes. Nine nights ago it went dark, and they have come down as far as the mill.',
    'Whoever lights it again is its Keeper, and the mightiest hero in the land. Nobody could get there alone, so three set out together.',
    'They have one torch.',
  ],
};

/** What a hero's glory would bring to the last fight. */
function edgeOf({ party }: Seen, hero: HeroClass): string[] {
  const { health, damage } = edgesOf(party)[hero];
  return [health > 0 && `+${health} health`, damage > 0 && `+${damage} damage`].filter((part) => part !== false);
}

function gloryText(journey: Seen, hero: HeroClass): string {
  const edge = listed(edgeOf(journey, hero));
  return edge
    ? `So far, ${nameIn(journey, hero)}’s glory is worth ${edge} in the last fight.`
    : `So far, ${nameIn(journey, hero)} has too little glory for an edge in the last fight.`;
}

function prospectText(journey: Seen, hero: HeroClass): string {
  const { party, seats } = journey;
  const spiteToward = (rival: HeroClass): number => spiteFor(party[hero].trust[rival]);
  const feelings = [...new Set(othersThan(hero).map(spiteToward))].flatMap((spite) => {
    const rivals = othersThan(hero).filter((rival) => spiteToward(rival) === spite);
    const whom = rivals.length > 1 ? 'both' : nameIn(journey, at(rivals, 0));
    return spite === 0 ? [] : `${spite > 0 ? 'a grudge against' : 'a debt to'} ${whom} (${signed(spite)} a hit)`;
  });
  const enemy = seats[hero].player === 'person' ? '' : ` Will turn on ${nameIn(journey, enemyOf(hero, party))}.`;
  return `${nameIn(journey, hero)}: ${listed([...edgeOf(journey, hero), ...feelings]) || 'no edge'}.${enemy}`;
}

/** What is to be decided, and by whom. */
export function storyAt(journey: Journey, chooser: HeroClass): Story {
  const { stage, party, leg } = journey;
  const name = nameIn(journey, chooser);
  switch (stage.kind) {
    case 'tale': {
      const { title, text } = TALES[stage.tale];
      const ahead = isBossLeg(leg) ? ` Beyond waits the ${MONSTERS[bossOf(journey, leg)].name}.` : '';
      return { title, paragraphs: [text, `${name} chooses.${ahead}`] };
    }
    case 'summit':
      return {
        title: 'Three heroes, one torch',
        paragraphs: [...CLASSES.map((hero) => prospectText(journey, hero)), DUEL_RULES],
      };
    case 'camp': {
      const known = party[chooser].skills.map((skill) => SKILLS[skill].name);
      const learning = known.length > 0 ? `Knows ${listed(known)}.` : 'There is time to learn one thing, or to sleep.';
      return { title: `${name} at the campfire`, paragraphs: [learning, gloryText(journey, chooser)] };
    }
    case 'boasts':
      return {
        title: `${name} may boast`,
        paragraphs: [`Do as you say in this fight to win the glory, or lose ${-GLORY.brokenBoast}.`],
      };
    default:
      return {
        title: 'The way forks',
        paragraphs: [`${name} chooses the next fight. Wounds carry on, and if all three fall, everybody loses.`],
      };
  }
}

/** What the heroes are saying just now. */
export function linesAt(journey: Seen): Line[] {
  const { stage, seats, party } = journey;
  if (stage.kind !== 'summit') return linesAbout(journey, latestEntries(journey));
  return CLASSES.filter((hero) => seats[hero].player !== 'person').map((hero) =>
    challengeOf(journey, hero, enemyOf(hero, party)),
  );
}

export interface Card {
  title: string;
  badge?: string;
  text: string;
  tip?: string;
}

function skillCard({ party }: Seen, id: SkillId): Card {
  const skill = SKILLS[id];
  if (!('use' in skill)) return { title: skill.name, badge: 'Boon', text: skill.text };
  const displaced = displacedBy(id, party[skill.hero]);
  const room = displaced ? ` It takes the place of ${SKILLS[displaced].name}.` : '';
  return {
    title: skill.name,
    badge: 'Move',
    text: `${techniqueText(skill.hero, skill.use)} Costs ${costText(skill.hero, skill.use)}.${room}`,
  };
}

const TRICKS: Partial<Record<Act, string>> = {
  feed: 'feeds on blood',
  explode: 'bursts',
  steal: 'steals glory',
  drain: 'saps energy',
  poison: 'draws blood',
  snare: 'snares',
  mend: 'heals',
  flee: 'runs away',
};

function wayText(pack: MonsterId[]): string {
  const kinds = [...new Set(pack)].map((kind) => {
    const { traits, pattern } = MONSTERS[kind];
    const tricks = new Set([
      ...traitLabels(traits).map(({ word }) => word.toLowerCase()),
      ...pattern.flatMap(([act]) => TRICKS[act] ?? []),
    ]);
    const name = packText(pack.filter((each) => each === kind));
    return tricks.size > 0 ? `${name} (${[...tricks].join(', ')})` : name;
  });
  return `${listed(kinds)}, worth ${sum(pack.map((kind) => MONSTERS[kind].glory))} glory.`;
}

/** The rules behind the words of `wayText`. */
function wayTip(pack: MonsterId[]): Pick<Card, 'tip'> {
  const labels = pack.flatMap((kind) => traitLabels(MONSTERS[kind].traits));
  const tip = [...new Set(labels.map(({ word, rule }) => `${word}: ${rule}`))].join(' ');
  return tip ? { tip } : {};
}

function taleCard(journey: Seen, { title, own, others, trust, sequel }: TaleChoice): Card {
  const theirs = [fortuneText(others), trust !== 0 && `${signed(trust)} trust in you`].filter(
    (part) => part !== false && (trust === 0 || part !== 'nothing'),
  );
  const echo = sequel && hasTimeForASequel(journey) ? ' You may hear more of this.' : '';
  return { title, text: `You: ${fortuneText(own)}. Each friend: ${theirs.join(', ')}.${echo}` };
}

export function cardFor(journey: Seen, choice: Choice): Card {
  const { stage, isSolo } = journey;
  if (choice.type === 'learn') return skillCard(journey, choice.target);
  if (choice.type === 'boast') {
    const { title, text, glory } = BOASTS[choice.target];
    return { title: `“${title}”`, badge: `${signed(glory)} glory`, text };
  }
  if (choice.type === 'champion')
    return { title: `Be ${nameIn(journey, choice.target)}`, text: 'Bots play the other two, grudges and all.' };
  if (stage.kind === 'tale' && choice.type === 'choose')
    return taleCard(journey, at(TALES[stage.tale].choices, choice.target));
  if (stage.kind === 'fork')
    return choice.type === 'quiet-way'
      ? { title: 'The quiet way', text: wayText(stage.quiet), ...wayTip(stage.quiet) }
      : {
          title: 'The perilous way',
          badge: `${signed(PERIL.glory)} glory`,
          text: `${wayText(stage.perilous)} Each friend: ${signed(PERIL.trust)} trust in you.`,
          ...wayTip(stage.perilous),
        };
  if (choice.type === 'sleep')
    return { title: 'Sleep', text: `Heal fully, and gain ${SLEEP.mostHealth} health for good.` };
  if (choice.type === 'keep-quiet') return { title: 'Keep quiet', text: 'Nothing to win, and nothing to lose.' };
  return {
    title: 'Draw swords',
    text: `The last hero standing lights the beacon.${isSolo ? ' You play every side.' : ' Learnt moves work here too.'}`,
  };
}

/** Asked of the friend whose choice it is, since it cannot be taken back. */
export function confirmationOf(journey: Seen, chooser: HeroClass, { title, text }: Card): Question {
  return {
    title: `${nameIn(journey, chooser)}, is this your choice?`,
    text: `${title}. ${text}`,
    yes: 'Yes, it is',
    no: 'Choose again',
  };
}

import { bestOf } from '../../../../../core/lists';
import type { HeroClass } from '../../../common/content/rule-sets';
import type { BoastId } from '../content/rivalry';
import { isMove, SKILLS } from '../content/skills';
import { type Choice, choicesOf } from '../rules/choices';
import { displacedBy } from '../rules/growth';
import { appealOf } from './appeal';
import { deedOf, optionsOf, type Player } from './player';
import { worthOf } from './tastes';

/** The most that a whim adds to a move's appeal. */
const WHIM = 0.8;

const FAVOURITE_BOASTS: Record<HeroClass, BoastId[]> = {
  ranger: ['prize', 'most-harm', 'mighty-hit', 'last-blow'],
  mage: ['prize', 'mighty-hit', 'last-blow'],
  barbarian: ['prize', 'mighty-hit', 'last-blow'],
};

/** Does whatever comes to mind, with a taste for hitting things. */
export const EASY: Player = {
  deed: (fight, random) => deedOf(random.pickWeighted(optionsOf(fight), ({ move }) => (move.rolls > 0 ? 3 : 1))),
  choice: (journey, _hero, random) => random.pick(choicesOf(journey)),
};

/** Follows its rules of thumb in a fight. Between fights it takes the quiet way, and goes by its tastes. */
export const NORMAL: Player = {
  deed(fight, random) {
    const { hero } = fight;
    const whim = (): number => (WHIM * random.between(0, 7)) / 8;
    return deedOf(bestOf(optionsOf(fight), (option) => appealOf(fight, hero, option) + whim()));
  },
  choice(journey, hero, random) {
    const { stage, party } = journey;
    const choices = choicesOf(journey);
    if (stage.kind === 'fork') return { type: 'quiet-way' };
    if (stage.kind === 'summit') return { type: 'draw-swords' };
    if (stage.kind === 'boasts')
      return (
        choices.find((choice) => choice.type === 'boast' && FAVOURITE_BOASTS[hero].includes(choice.target)) ?? {
          type: 'keep-quiet',
        }
      );
    if (stage.kind !== 'camp') return random.pick(choices);
    const member = party[hero];
    const { value, most } = member.hero.health;
    const gainOf = (choice: Choice): number => {
      if (choice.type !== 'learn') return value < 0.4 * most ? 1 : 0.1;
      const [skill, displaced] = [SKILLS[choice.target], displacedBy(choice.target, member)];
      const health = ('growth' in skill && skill.growth?.health) || 0;
      const isWanted = 'use' in skill && member.skills.filter(isMove).length < 2;
      return worthOf(choice.target) - (displaced ? worthOf(displaced) : 0) + 0.15 * health + (isWanted ? 0.2 : 0);
    };
    return bestOf(choices, (choice) => gainOf(choice) + random.between(0, 10) / 100);
  },
};

import { at, bestOf, mean, range } from '../../../../../core/lists';
import { Random } from '../../../../../core/random';
import { bestByTrial } from '../../../common/bots/halving';
import type { HeroClass } from '../../../common/content/rule-sets';
import { byClass } from '../../../common/rules/hero-fight';
import { TALES } from '../content/tales';
import { type Choice, choicesOf, chosen } from '../rules/choices';
import type { Deed } from '../rules/deeds';
import { Fight, fightOf } from '../rules/fight';
import type { Seen } from '../schema';
import { appealOf } from './appeal';
import { NORMAL } from './normal';
import { deedOf, optionsOf, type Player } from './player';
import { type Estimate, ownGlory, partyHealth, victory } from './prospects';
import { fightOut, walkOn } from './travel';

/** Moves imagined for each real one. */
const STEP_BUDGET = { road: 1200, lastFight: 3000, choice: 1500 };
/** What bringing a fight to life costs, in steps, and what walking to the next one does. */
const SETTING_UP = 2;
const WALKING = 12;
const MOVES_TRIED = 6;

const ALL_NORMAL = byClass(() => NORMAL);

/** What a bot plays for. `hunch` is what a point of a move's appeal is worth beside the estimate, which is noisy. */
interface Aim {
  estimate: Estimate;
  hunch: number;
}
const FOR_VICTORY: Aim = { estimate: victory, hunch: 0.004 };
const FOR_GLORY: Aim = { estimate: ownGlory, hunch: 0.04 };
const FOR_THE_PARTY: Aim = { estimate: partyHealth, hunch: 0.1 };

/** Plays a deed, and then the rest of the fight by rules of thumb. The nth try of every deed meets the same dice. */
function imagining(now: Fight, random: Random): (deed: Deed, nth: number) => { end: Fight; steps: number } {
  const { party, fight } = now.snapshot();
  const setting = { ...now.setting, party };
  const firstSeed = random.between(0, 2 ** 30);
  return (deed, nth) => {
    const end = new Fight(setting, fight, Random.fromSeed(firstSeed + nth));
    end.play(deed);
    return { end, steps: SETTING_UP + fightOut(end, ALL_NORMAL, random) };
  };
}

function bestDeed(now: Fight, { estimate, hunch }: Aim, random: Random): Deed {
  const { hero } = now;
  const likeliest = optionsOf(now)
    .map((option) => ({ deed: deedOf(option), appeal: appealOf(now, hero, option) }))
    .sort((a, b) => b.appeal - a.appeal)
    .slice(0, MOVES_TRIED);
  const imagine = imagining(now, random);
  return bestByTrial(likeliest, now.isLast ? STEP_BUDGET.lastFight : STEP_BUDGET.road, ({ deed, appeal }, nth) => {
    const { end, steps } = imagine(deed, nth);
    return { worth: estimate(end, hero.id) + hunch * appeal, steps };
  }).deed;
}

/** Makes each choice on roads of its own imagining, and fights the fight that it leads to. */
function bestChoice(seen: Seen, me: HeroClass, estimate: Estimate, random: Random): Choice {
  if (seen.stage.kind === 'summit') return { type: 'draw-swords' };
  const firstSeed = random.between(0, 2 ** 30);
  return bestByTrial(choicesOf(seen), STEP_BUDGET.choice, (choice, nth) => {
    const dice = Random.fromSeed(firstSeed + nth);
    const fight = fightOf(walkOn(chosen({ ...seen, seed: firstSeed + nth }, choice).journey, ALL_NORMAL, dice), dice);
    const steps = WALKING + (fight ? fightOut(fight, ALL_NORMAL, dice) : 0);
    return { worth: fight ? estimate(fight, me) : 0, steps };
  });
}

export const HARD: Player = {
  deed: (fight, random) => bestDeed(fight, FOR_VICTORY, random),
  choice: (journey, hero, random) => bestChoice(journey, hero, victory, random),
};

/** Hard, but with one aim on the road. It learns its skills, and fights the last fight, to win. */
function singleMinded(aim: Aim, trustWanted: 1 | -1): Player {
  return {
    deed: (fight, random) => bestDeed(fight, fight.isLast ? FOR_VICTORY : aim, random),
    choice(journey, hero, random) {
      const { stage } = journey;
      if (stage.kind !== 'tale')
        return bestChoice(journey, hero, stage.kind === 'camp' ? victory : aim.estimate, random);
      const { choices } = TALES[stage.tale];
      return { type: 'choose', target: bestOf(range(choices.length), (nth) => trustWanted * at(choices, nth).trust) };
    },
  };
}
export const SELFISH = singleMinded(FOR_GLORY, -1);
export const LOYAL = singleMinded(FOR_THE_PARTY, 1);

/** The least that each side of a dilemma must gain over the other, and the fresh tries on which that is checked. */
const DILEMMA = { glory: 0.5, health: 1, tries: 40 };

/** Whether the best move for the hero's own glory is not the best for the party, by a margin that is not luck. */
export function isADilemma(now: Fight, random: Random): boolean {
  const [selfish, loyal] = [bestDeed(now, FOR_GLORY, random), bestDeed(now, FOR_THE_PARTY, random)];
  if (selfish.type === loyal.type && selfish.target === loyal.target) return false;
  const imagine = imagining(now, random);
  const ends = range(DILEMMA.tries).map((nth) => [imagine(selfish, nth).end, imagine(loyal, nth).end] as const);
  const gainIn = (estimate: Estimate): number =>
    mean(ends.map(([mine, ours]) => estimate(mine, now.hero.id) - estimate(ours, now.hero.id)));
  return gainIn(ownGlory) >= DILEMMA.glory && gainIn(partyHealth) <= -DILEMMA.health;
}

import { sum } from '../../../../../core/lists';
import { Random } from '../../../../../core/random';
import { bestByTrial, type Trial } from '../../../common/bots/halving';
import { CLASSES, type HeroClass } from '../../../common/content/rule-sets';
import { LEGS, LEGS_IN_A_LAND } from '../content/lands';
import { SKILLS } from '../content/skills';
import { legalDeeds } from '../rules/deeds';
import type { Deed } from '../rules/field';
import { afterChoice, type Choice, choicesOf } from '../rules/journey';
import { MonsterFight } from '../rules/monster-fight';
import { monsterFightOf, type Seen } from '../rules/moves';
import type { Journey, MonsterFightSnapshot } from '../schema';
import { appealOf, normalChoice, normalDeed } from './normal';

/** Moves imagined for each real one. */
const STEP_BUDGET = 1500;
/** What bringing an encounter to life costs, in steps, and what walking to the next one does. */
const SETTING_UP = 2;
const WALKING = 12;
const MOVES_TRIED = 4;

// In shares of a journey's worth. Without `appeal`, three such bots each leave the work to the others, and all fall.
const WORTH = {
  wounds: 0.3,
  potion: 0.02,
  glory: 0.025,
  ownPotion: 0.04,
  ownHealth: 0.024,
  skill: 0.02,
  lasting: 0.04,
  appeal: 0.02,
};

/** A guess at a hero's chance to be the final victor, once an encounter is over. */
function prospectsOf(me: HeroClass, fight: MonsterFight, { leg, party }: Seen): number {
  if (fight.outcome === 'lost') return 0;
  const heroes = CLASSES.map((hero) => fight.party[hero]);
  const hero = fight.party[me];
  const woundsLast = (leg + 1) % LEGS_IN_A_LAND !== 0;
  const wounds = woundsLast ? sum(heroes.map((each) => each.wounds)) / sum(heroes.map((each) => each.maxHealth)) : 0;
  const potions = (each: (typeof heroes)[number]): number => each.snapshot().healthPotions;
  const safety = 1 - WORTH.wounds * wounds + (leg + 1 < LEGS ? WORTH.potion * sum(heroes.map(potions)) : 0);

  const lead = fight.gloryOf(hero) - sum(heroes.map((each) => (each === hero ? 0 : fight.gloryOf(each)))) / 2;
  const skills = party[me].skills.map((id) => SKILLS[id]);
  const learning = sum(skills.map(({ damage, healing }) => WORTH.skill + (damage || healing ? WORTH.lasting : 0)));
  const edge =
    WORTH.glory * lead + WORTH.ownPotion * potions(hero) + WORTH.ownHealth * (hero.maxHealth - 20) + learning;
  return safety * (1 + Math.tanh(edge) / 1.5);
}

function foughtOut(me: HeroClass, fight: MonsterFight, journey: Seen, random: Random): Trial {
  let steps = SETTING_UP;
  for (; !fight.outcome; steps++) {
    if (fight.turn) fight.play(normalDeed(fight, random));
    else fight.playMonster();
  }
  return { worth: prospectsOf(me, fight, journey), steps };
}

/** Plays each of the likelier moves, and then the rest of the encounter by rules of thumb, with dice of the bot's own. */
export function hardDeed(journey: Seen, skirmish: MonsterFightSnapshot, random: Random): Deed {
  const now = new MonsterFight(journey, skirmish, random);
  const likeliest = legalDeeds(now)
    .map((deed) => ({ deed, appeal: appealOf(now, deed) }))
    .sort((a, b) => b.appeal - a.appeal)
    .slice(0, MOVES_TRIED);
  const firstSeed = random.between(0, 2 ** 30);
  return bestByTrial(likeliest, STEP_BUDGET, ({ deed, appeal }, nth) => {
    // Every move meets the same dice, so that less of the difference between them is luck.
    const dice = Random.fromSeed(firstSeed + nth);
    const fight = new MonsterFight(journey, skirmish, dice, now.rules);
    fight.play(deed);
    const { worth, steps } = foughtOut(now.hero.heroClass, fight, journey, dice);
    return { worth: worth + WORTH.appeal * appeal, steps };
  }).deed;
}

/** Makes each choice on roads of its own imagining, and fights the encounter that it leads to. */
export function hardChoice(me: HeroClass, seen: Seen, random: Random): Choice {
  const firstSeed = random.between(0, 2 ** 30);
  return bestByTrial(choicesOf(seen), STEP_BUDGET, (choice, nth) => {
    let journey: Journey = afterChoice({ ...seen, seed: firstSeed + nth }, choice);
    while (choicesOf(journey).length > 0) journey = afterChoice(journey, normalChoice(journey, random));
    const fight = monsterFightOf(journey, random);
    const { worth, steps } = fight ? foughtOut(me, fight, journey, random) : { worth: 0, steps: 0 };
    return { worth, steps: steps + WALKING };
  });
}

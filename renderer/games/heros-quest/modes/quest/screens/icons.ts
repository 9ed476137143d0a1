import angryEyes from '~icons/game-icons/angry-eyes';
import animalHide from '~icons/game-icons/animal-hide';
import arrowCluster from '~icons/game-icons/arrow-cluster';
import axeSwing from '~icons/game-icons/axe-swing';
import barbedArrow from '~icons/game-icons/barbed-arrow';
import biceps from '~icons/game-icons/biceps';
import broadheadArrow from '~icons/game-icons/broadhead-arrow';
import burningMeteor from '~icons/game-icons/burning-meteor';
import crossedSwords from '~icons/game-icons/crossed-swords';
import doubleShot from '~icons/game-icons/double-shot';
import energyArrow from '~icons/game-icons/energy-arrow';
import enrage from '~icons/game-icons/enrage';
import eyeTarget from '~icons/game-icons/eye-target';
import fireRay from '~icons/game-icons/fire-ray';
import fist from '~icons/game-icons/fist';
import glowingHands from '~icons/game-icons/glowing-hands';
import guillotine from '~icons/game-icons/guillotine';
import healthIncrease from '~icons/game-icons/health-increase';
import hourglass from '~icons/game-icons/hourglass';
import lifeTap from '~icons/game-icons/life-tap';
import lungs from '~icons/game-icons/lungs';
import magicPortal from '~icons/game-icons/magic-portal';
import peaceDove from '~icons/game-icons/peace-dove';
import pin from '~icons/game-icons/pin';
import quiver from '~icons/game-icons/quiver';
import raining from '~icons/game-icons/raining';
import robberHand from '~icons/game-icons/robber-hand';
import shakingHands from '~icons/game-icons/shaking-hands';
import shield from '~icons/game-icons/shield';
import shouting from '~icons/game-icons/shouting';
import sunrise from '~icons/game-icons/sunrise';
import targeted from '~icons/game-icons/targeted';
import unlitBomb from '~icons/game-icons/unlit-bomb';
import vulture from '~icons/game-icons/vulture';
import warAxe from '~icons/game-icons/war-axe';
import waveStrike from '~icons/game-icons/wave-strike';
import well from '~icons/game-icons/well';
import type { HeroClass } from '../../../common/content/rule-sets';
import { MOVE_ICONS, WEAPON_ICONS } from '../../../common/screens/actions';
import type { Act } from '../content/monsters';
import type { SkillId } from '../content/skills';
import { isSkill } from '../rules/deeds';
import type { Action } from '../rules/field';

export const SKILL_ICONS: Record<SkillId, string> = {
  volley: arrowCluster,
  'double-shot': doubleShot,
  'pinning-shot': pin,
  'barbed-arrow': barbedArrow,
  'hunters-mark': targeted,
  'deep-quiver': quiver,
  'keen-eye': eyeTarget,
  broadheads: broadheadArrow,
  scavenger: vulture,
  firestorm: burningMeteor,
  parley: peaceDove,
  'healing-rain': raining,
  'second-dawn': sunrise,
  siphon: lifeTap,
  'warm-hands': glowingHands,
  'white-fire': fireRay,
  'deep-well': well,
  pact: shakingHands,
  cleave: axeSwing,
  roar: shouting,
  execute: guillotine,
  'reckless-swing': enrage,
  'second-wind': lungs,
  'thick-hide': animalHide,
  'heavy-axe': warAxe,
  'short-temper': angryEyes,
  grudge: fist,
};

export const ACT_ICONS: Record<Act, string> = {
  attack: crossedSwords,
  sweep: waveStrike,
  explode: unlitBomb,
  steal: robberHand,
  drain: energyArrow,
  'wind-up': hourglass,
  shield: shield,
  mend: healthIncrease,
  rally: biceps,
  summon: magicPortal,
};

export function iconOf(hero: HeroClass, action: Action): string {
  if (action === 'attack' || action === 'guard') return action === 'attack' ? WEAPON_ICONS[hero] : shield;
  return isSkill(action) ? SKILL_ICONS[action] : MOVE_ICONS[action];
}

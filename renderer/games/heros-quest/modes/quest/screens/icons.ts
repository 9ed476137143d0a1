import angryEyes from '~icons/game-icons/angry-eyes';
import animalHide from '~icons/game-icons/animal-hide';
import anticlockwiseRotation from '~icons/game-icons/anticlockwise-rotation';
import archeryTarget from '~icons/game-icons/archery-target';
import arrowCluster from '~icons/game-icons/arrow-cluster';
import arrowDunk from '~icons/game-icons/arrow-dunk';
import axeSwing from '~icons/game-icons/axe-swing';
import barbedArrow from '~icons/game-icons/barbed-arrow';
import biceps from '~icons/game-icons/biceps';
import bleedingHeart from '~icons/game-icons/bleeding-heart';
import bleedingWound from '~icons/game-icons/bleeding-wound';
import broadheadArrow from '~icons/game-icons/broadhead-arrow';
import brokenHeart from '~icons/game-icons/broken-heart';
import bullseye from '~icons/game-icons/bullseye';
import burningMeteor from '~icons/game-icons/burning-meteor';
import chatBubble from '~icons/game-icons/chat-bubble';
import cometSpark from '~icons/game-icons/comet-spark';
import crackedShield from '~icons/game-icons/cracked-shield';
import crossedSwords from '~icons/game-icons/crossed-swords';
import cursedStar from '~icons/game-icons/cursed-star';
import doubleShot from '~icons/game-icons/double-shot';
import drop from '~icons/game-icons/drop';
import energyArrow from '~icons/game-icons/energy-arrow';
import enrage from '~icons/game-icons/enrage';
import eyeTarget from '~icons/game-icons/eye-target';
import fangs from '~icons/game-icons/fangs';
import fireRay from '~icons/game-icons/fire-ray';
import fist from '~icons/game-icons/fist';
import flame from '~icons/game-icons/flame';
import glowingHands from '~icons/game-icons/glowing-hands';
import guillotine from '~icons/game-icons/guillotine';
import healthIncrease from '~icons/game-icons/health-increase';
import heartPlus from '~icons/game-icons/heart-plus';
import hearts from '~icons/game-icons/hearts';
import hidden from '~icons/game-icons/hidden';
import hourglass from '~icons/game-icons/hourglass';
import iceSpear from '~icons/game-icons/ice-spear';
import knockout from '~icons/game-icons/knockout';
import laurels from '~icons/game-icons/laurels';
import leatherVest from '~icons/game-icons/leather-vest';
import lifeTap from '~icons/game-icons/life-tap';
import lips from '~icons/game-icons/lips';
import lungs from '~icons/game-icons/lungs';
import magicPortal from '~icons/game-icons/magic-portal';
import magicShield from '~icons/game-icons/magic-shield';
import meat from '~icons/game-icons/meat';
import mute from '~icons/game-icons/mute';
import nightSleep from '~icons/game-icons/night-sleep';
import peaceDove from '~icons/game-icons/peace-dove';
import pin from '~icons/game-icons/pin';
import podiumWinner from '~icons/game-icons/podium-winner';
import powerLightning from '~icons/game-icons/power-lightning';
import quillInk from '~icons/game-icons/quill-ink';
import quiver from '~icons/game-icons/quiver';
import raining from '~icons/game-icons/raining';
import robberHand from '~icons/game-icons/robber-hand';
import robe from '~icons/game-icons/robe';
import run from '~icons/game-icons/run';
import scrollUnfurled from '~icons/game-icons/scroll-unfurled';
import shakingHands from '~icons/game-icons/shaking-hands';
import shield from '~icons/game-icons/shield';
import shouting from '~icons/game-icons/shouting';
import spiderWeb from '~icons/game-icons/spider-web';
import spyglass from '~icons/game-icons/spyglass';
import sunrise from '~icons/game-icons/sunrise';
import targetArrows from '~icons/game-icons/target-arrows';
import targeted from '~icons/game-icons/targeted';
import trophyCup from '~icons/game-icons/trophy-cup';
import unlitBomb from '~icons/game-icons/unlit-bomb';
import vulture from '~icons/game-icons/vulture';
import warAxe from '~icons/game-icons/war-axe';
import waveStrike from '~icons/game-icons/wave-strike';
import well from '~icons/game-icons/well';
import woodenDoor from '~icons/game-icons/wooden-door';
import type { HeroClass } from '../../../common/content/rule-sets';
import { MOVE_ICONS, WEAPON_ICONS } from '../../../common/screens/actions';
import type { Act } from '../content/monsters';
import type { SkillId } from '../content/skills';
import type { Action } from '../happenings';
import type { Choice } from '../rules/choices';
import { isSkill } from '../text/names';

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
  'trick-shot': bullseye,
  'sure-shot': archeryTarget,
  'parting-shot': arrowDunk,
  leathers: leatherVest,
  spotter: spyglass,
  ambusher: hidden,
  'trophy-hunter': trophyCup,
  'frost-lance': iceSpear,
  comet: cometSpark,
  'ember-curse': cursedStar,
  'runed-robe': robe,
  'strong-wards': magicShield,
  'silver-tongue': lips,
  'last-word': quillInk,
  'skull-ringer': knockout,
  sunder: crackedShield,
  'crowd-pleaser': podiumWinner,
  'last-stand': bleedingHeart,
  feast: meat,
  'barn-door': woodenDoor,
  'big-heart': heartPlus,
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
  feed: fangs,
  poison: bleedingWound,
  snare: spiderWeb,
  flee: run,
};

export const SIGNS = {
  energy: powerLightning,
  arrows: broadheadArrow,
  rage: flame,
  health: drop,
  glory: laurels,
  kindness: hearts,
  betrayal: brokenHeart,
  undo: anticlockwiseRotation,
};

export function iconOf(hero: HeroClass, action: Action): string {
  if (action === 'attack' || action === 'guard') return action === 'attack' ? WEAPON_ICONS[hero] : shield;
  if (action === 'set-up') return targetArrows;
  return isSkill(action) ? SKILL_ICONS[action] : MOVE_ICONS[action];
}

const CHOICE_ICONS: Partial<Record<Choice['type'], string>> = {
  boast: chatBubble,
  'keep-quiet': mute,
  sleep: nightSleep,
  choose: scrollUnfurled,
};

export function choiceIcon(choice: Choice): string {
  if (choice.type === 'learn') return SKILL_ICONS[choice.target];
  return choice.type === 'champion' ? WEAPON_ICONS[choice.target] : (CHOICE_ICONS[choice.type] ?? crossedSwords);
}

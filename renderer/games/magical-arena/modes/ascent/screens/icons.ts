import stairs from '~icons/game-icons/3d-stairs';
import acid from '~icons/game-icons/acid';
import anvil from '~icons/game-icons/anvil';
import battleAxe from '~icons/game-icons/battle-axe';
import boomerang from '~icons/game-icons/boomerang';
import bowlOfRice from '~icons/game-icons/bowl-of-rice';
import campfire from '~icons/game-icons/campfire';
import cat from '~icons/game-icons/cat';
import chisel from '~icons/game-icons/chisel';
import clover from '~icons/game-icons/clover';
import crossedBones from '~icons/game-icons/crossed-bones';
import crown from '~icons/game-icons/crown';
import crownOfThorns from '~icons/game-icons/crown-of-thorns';
import crystalShine from '~icons/game-icons/crystal-shine';
import cycle from '~icons/game-icons/cycle';
import dragonShield from '~icons/game-icons/dragon-shield';
import drum from '~icons/game-icons/drum';
import evilEyes from '~icons/game-icons/evil-eyes';
import eyeball from '~icons/game-icons/eyeball';
import fangs from '~icons/game-icons/fangs';
import feather from '~icons/game-icons/feather';
import gauntlet from '~icons/game-icons/gauntlet';
import ghost from '~icons/game-icons/ghost';
import gloves from '~icons/game-icons/gloves';
import handSaw from '~icons/game-icons/hand-saw';
import healthPotion from '~icons/game-icons/health-potion';
import huntingHorn from '~icons/game-icons/hunting-horn';
import iceCube from '~icons/game-icons/ice-cube';
import jesterHat from '~icons/game-icons/jester-hat';
import ladder from '~icons/game-icons/ladder';
import linkedRings from '~icons/game-icons/linked-rings';
import mirrorMirror from '~icons/game-icons/mirror-mirror';
import mountains from '~icons/game-icons/mountains';
import perspectiveDiceSixFacesThree from '~icons/game-icons/perspective-dice-six-faces-three';
import plagueDoctorProfile from '~icons/game-icons/plague-doctor-profile';
import poisonBottle from '~icons/game-icons/poison-bottle';
import prettyFangs from '~icons/game-icons/pretty-fangs';
import rabbit from '~icons/game-icons/rabbit';
import raven from '~icons/game-icons/raven';
import rollingDices from '~icons/game-icons/rolling-dices';
import roundShield from '~icons/game-icons/round-shield';
import sai from '~icons/game-icons/sai';
import sandsOfTime from '~icons/game-icons/sands-of-time';
import scarWound from '~icons/game-icons/scar-wound';
import scorpion from '~icons/game-icons/scorpion';
import sewingNeedle from '~icons/game-icons/sewing-needle';
import shieldEchoes from '~icons/game-icons/shield-echoes';
import shop from '~icons/game-icons/shop';
import skeletonKey from '~icons/game-icons/skeleton-key';
import sling from '~icons/game-icons/sling';
import snake from '~icons/game-icons/snake';
import spikedArmor from '~icons/game-icons/spiked-armor';
import spinningTop from '~icons/game-icons/spinning-top';
import spiralShell from '~icons/game-icons/spiral-shell';
import stonePath from '~icons/game-icons/stone-path';
import sun from '~icons/game-icons/sun';
import swapBag from '~icons/game-icons/swap-bag';
import thorHammer from '~icons/game-icons/thor-hammer';
import twoCoins from '~icons/game-icons/two-coins';
import upgrade from '~icons/game-icons/upgrade';
import waterFlask from '~icons/game-icons/water-flask';
import weight from '~icons/game-icons/weight';
import wolfHead from '~icons/game-icons/wolf-head';
import woodenDoor from '~icons/game-icons/wooden-door';
import { STATS } from '../../../common/rules/player';
import { STAT_ICONS } from '../../../common/screens/stat-field';
import type { Terms } from '../content/events';
import type { RelicId } from '../content/relics';
import type { Tool } from '../rules/traits';
import type { Way } from '../schema';

export const RELIC_ICONS: Record<RelicId, string> = {
  'twin-fangs': fangs,
  'twin-shields': shieldEchoes,
  'wedding-rings': linkedRings,
  'echo-shell': spiralShell,
  magpie: raven,
  'looking-glass': mirrorMirror,
  'hall-of-mirrors': crystalShine,
  'lucky-seven': clover,
  'spiral-stair': stairs,
  'siege-ladder': ladder,
  'skeleton-key': skeletonKey,
  'parrying-dagger': sai,
  'bramble-mail': spikedArmor,
  'pilgrims-flask': waterFlask,
  'little-anvil': anvil,
  boomerang: boomerang,
  'humble-crown': crownOfThorns,
  thimble: sewingNeedle,
  'mountain-heart': mountains,
  adder: snake,
  nightshade: poisonBottle,
  scorpion: scorpion,
  'plague-mask': plagueDoctorProfile,
  'snake-eye': eyeball,
  'vial-of-rust': acid,
  sunstone: sun,
  'vampire-tooth': prettyFangs,
  'thunder-hammer': thorHammer,
  'wolf-pelt': wolfHead,
  'war-horn': huntingHorn,
  'war-drum': drum,
  'headsmans-axe': battleAxe,
  'phoenix-feather': feather,
  'rabbits-foot': rabbit,
  'turncoat-coin': twoCoins,
  'jesters-cap': jesterHat,
  'jewellers-chisel': chisel,
  'thiefs-glove': gloves,
  'evil-eye': evilEyes,
  'deep-pocket': swapBag,
  'spinning-top': spinningTop,
  'lead-weight': weight,
  'gamblers-file': handSaw,
  'third-die': perspectiveDiceSixFacesThree,
  'glass-die': iceCube,
  knucklebone: crossedBones,
  sling: sling,
  buckler: roundShield,
  'falling-sand': sandsOfTime,
  'old-scar': scarWound,
  'beggars-bowl': bowlOfRice,
  'black-cat': cat,
  'stepping-stones': stonePath,
  'dragon-scale': dragonShield,
  'widows-veil': ghost,
  'gilded-glove': gauntlet,
};

export const TOOL_ICONS: Record<Tool, string> = {
  reroll: rollingDices,
  flip: cycle,
  raise: upgrade,
  copy: mirrorMirror,
  swap: gloves,
  keep: swapBag,
  jinx: evilEyes,
};

export const STOP_ICONS: Record<Way['stop'], string> = {
  rest: campfire,
  forge: anvil,
  crown: crown,
  shop: shop,
  event: woodenDoor,
};

export const WARE_ICONS = { salve: healthPotion, recut: chisel };
export const LEAVE_ICON = stairs;

/** The chief thing that a bargain gives, short of a relic. */
export function bargainIcon(terms: Terms): string {
  const { crowns, healing = 0, gold = 0 } = terms;
  const stat = STATS.find((each) => (terms[each] ?? 0) > 0);
  if (crowns) return crown;
  if (stat) return STAT_ICONS[stat];
  if (healing > 0) return healthPotion;
  return gold > 0 ? twoCoins : LEAVE_ICON;
}

import type { HeroClass } from './content/rule-sets';
import type { HeroSnapshot } from './rules/hero';

const SPECIALS = { ranger: ['arrows', 'maxArrows'], barbarian: ['rage', 'maxRage'], mage: null } as const;

/** What a player sees of a hero, as `drive` prints it. */
export function heroView(
  hero: HeroClass,
  { health, energy, healthPotions, energyPotions, special, allied }: HeroSnapshot,
): object {
  const names = SPECIALS[hero];
  return {
    health: health.value,
    maxHealth: health.most,
    energy: energy.value,
    maxEnergy: energy.most,
    healthPotions,
    energyPotions,
    allied,
    ...(names && { [names[0]]: special.value, [names[1]]: special.most }),
  };
}

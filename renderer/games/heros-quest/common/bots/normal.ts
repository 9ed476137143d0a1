import type { Random } from '../../../../core/random';
import { facesDealing } from '../rules/chances';
import { type HeroFight, MOVES } from '../rules/hero-fight';
import type { Move } from '../rules/moves';

/** Does whatever comes to mind, with a taste for hitting things. */
export function easyMove(fight: HeroFight, random: Random): Move {
  return random.pickWeighted(fight.legalMoves, ({ type }) => (type === 'attack' ? 3 : 1));
}

function appeal(fight: HeroFight, move: Move): number {
  const { hero } = fight;
  const isHurt = hero.health <= 0.35 * hero.maxHealth;
  switch (move.type) {
    case 'attack': {
      const target = fight.heroes[move.target];
      const isLikelyToFell = facesDealing(fight.rules, hero, target.health) >= 10;
      return isLikelyToFell ? 90 : 30 + target.stamina / 2;
    }
    case 'health-potion':
      return isHurt ? 80 : 0;
    case 'energy-potion':
      return hero.energy === 1 ? 70 : 0;
    case 'pick-up-arrows':
      return 20;
    case 'heal':
      return 0;
    case 'rest':
      return 10;
  }
}

const TIE_BREAK = 4;

/** Rules of thumb: finish off the weak, drink when low, and otherwise hit whoever is ahead. */
export function normalMove(fight: HeroFight, random: Random): Move {
  let best: Move = { type: 'rest' };
  let bestAppeal = -1;
  for (const move of MOVES[fight.hero.heroClass]) {
    if (fight.refusal(move)) continue;
    const value = appeal(fight, move) + (move.type === 'attack' ? random.between(0, TIE_BREAK) : 0);
    if (value > bestAppeal) [best, bestAppeal] = [move, value];
  }
  return best;
}

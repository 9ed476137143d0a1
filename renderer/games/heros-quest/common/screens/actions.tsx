import type { ReactElement } from 'react';
import axe from '~icons/game-icons/battle-axe';
import fireball from '~icons/game-icons/fireball';
import healing from '~icons/game-icons/healing';
import healthPotion from '~icons/game-icons/health-potion';
import bow from '~icons/game-icons/high-shot';
import sleep from '~icons/game-icons/night-sleep';
import energyPotion from '~icons/game-icons/potion-ball';
import quiver from '~icons/game-icons/quiver';
import { isolated } from '../../../../core/words';
import { ACTION_COST } from '../rules/hero';
import { type HeroFight, MOVES } from '../rules/hero-fight';
import type { Move } from '../rules/moves';
import { offerOf, refusalText, titleOf } from '../text';
import { ActionGrid } from './action-grid';

export const WEAPON_ICONS = { ranger: bow, mage: fireball, barbarian: axe };
export const MOVE_ICONS = {
  heal: healing,
  rest: sleep,
  'health-potion': healthPotion,
  'energy-potion': energyPotion,
  'pick-up-arrows': quiver,
};

export function Actions({ fight, play }: { fight: HeroFight; play(move: Move): void }): ReactElement {
  const { heroClass, name } = fight.hero;
  const actions = MOVES[heroClass].map((move) => {
    const reason = fight.refusal(move);
    const refusal = reason && refusalText(reason, fight.targetOf(move));
    const { brief, detail } = refusal ? { brief: '', detail: refusal } : offerOf(fight, move);
    return {
      title: titleOf(fight, move),
      icon: move.type === 'attack' ? WEAPON_ICONS[heroClass] : MOVE_ICONS[move.type],
      refusal,
      brief: `${move.type === 'rest' ? 'Free' : `${ACTION_COST} energy`} · ${brief}`,
      detail,
      take: () => play(move),
    };
  });
  return <ActionGrid heading={`${isolated(name)}’s turn`} actions={actions} />;
}

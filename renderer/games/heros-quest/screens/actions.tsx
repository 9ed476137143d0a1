import type { ReactElement } from 'react';
import axe from '~icons/game-icons/battle-axe';
import fireball from '~icons/game-icons/fireball';
import healing from '~icons/game-icons/healing';
import healthPotion from '~icons/game-icons/health-potion';
import bow from '~icons/game-icons/high-shot';
import sleep from '~icons/game-icons/night-sleep';
import energyPotion from '~icons/game-icons/potion-ball';
import quiver from '~icons/game-icons/quiver';
import { isolated } from '../../../core/words';
import { type Fight, MOVES } from '../rules/fight';
import { ACTION_COST } from '../rules/hero';
import type { Move } from '../rules/moves';
import { ActionGrid } from './action-grid';
import { offerOf, titleOf } from './wording';

export const WEAPON_ICONS = { ranger: bow, mage: fireball, barbarian: axe };
export const MOVE_ICONS = {
  heal: healing,
  rest: sleep,
  'health-potion': healthPotion,
  'energy-potion': energyPotion,
  'pick-up-arrows': quiver,
};

export function Actions({ fight, play }: { fight: Fight; play(move: Move): void }): ReactElement {
  const { heroClass, name } = fight.hero;
  const actions = MOVES[heroClass].map((move) => {
    const refusal = fight.refusal(move);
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

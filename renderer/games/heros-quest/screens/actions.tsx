import { type ReactElement, useState } from 'react';
import axe from '~icons/game-icons/battle-axe';
import fireball from '~icons/game-icons/fireball';
import healing from '~icons/game-icons/healing';
import healthPotion from '~icons/game-icons/health-potion';
import bow from '~icons/game-icons/high-shot';
import sleep from '~icons/game-icons/night-sleep';
import energyPotion from '~icons/game-icons/potion-ball';
import quiver from '~icons/game-icons/quiver';
import { isolated } from '../../../core/words';
import { playSound, SOUNDS } from '../../../platform/sound';
import { Button } from '../../../ui/components/button';
import { Icon } from '../../../ui/components/icon';
import { useFocusFirst } from '../../../ui/input/focus';
import { useShortcuts } from '../../../ui/input/keys';
import { ACTION_COST } from '../rules/character';
import { type Fight, MOVES } from '../rules/fight';
import type { Move } from '../rules/moves';
import { offerOf, titleOf } from './wording';

const WEAPON_ICONS = { ranger: bow, mage: fireball, barbarian: axe };
const ICONS = {
  heal: healing,
  rest: sleep,
  'health-potion': healthPotion,
  'energy-potion': energyPotion,
  'pick-up-arrows': quiver,
};

export function Actions({ fight, play }: { fight: Fight; play(move: Move): void }): ReactElement {
  const { heroClass, name } = fight.hero;
  const moves = MOVES[heroClass];
  const firstLegal = fight.legalMoves[0];
  const [pointedAt, setPointedAt] = useState(firstLegal);
  const list = useFocusFirst<HTMLDivElement>();

  const attempt = (move: Move): void => {
    setPointedAt(move);
    if (fight.refusal(move)) playSound(SOUNDS.refuse);
    else play(move);
  };
  useShortcuts(Object.fromEntries(moves.map((move, place) => [place + 1, () => attempt(move)])));

  return (
    <>
      <h2>{isolated(name)}’s turn</h2>
      <div ref={list} className="quest-actions" data-use="plays">
        {moves.map((move, place) => {
          const refusal = fight.refusal(move);
          return (
            <Button
              key={JSON.stringify(move)}
              look="small"
              first={move === firstLegal}
              aria-disabled={refusal !== null}
              onClick={() => attempt(move)}
              onFocus={() => setPointedAt(move)}
              onPointerMove={() => setPointedAt(move)}
            >
              <span>
                <Icon svg={move.type === 'attack' ? WEAPON_ICONS[heroClass] : ICONS[move.type]} />{' '}
                {titleOf(fight, move)}
              </span>
              <kbd aria-hidden>{place + 1}</kbd>
              <small>
                {refusal ??
                  `${move.type === 'rest' ? 'Free' : `${ACTION_COST} energy`} · ${offerOf(fight, move).brief}`}
              </small>
            </Button>
          );
        })}
      </div>
      <p aria-live="polite">{pointedAt && (fight.refusal(pointedAt) ?? offerOf(fight, pointedAt).detail)}</p>
    </>
  );
}

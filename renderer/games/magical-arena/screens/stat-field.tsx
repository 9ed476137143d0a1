import type { ReactElement, ReactNode } from 'react';
import sword from '~icons/game-icons/broadsword';
import heart from '~icons/game-icons/hearts';
import shield from '~icons/game-icons/shield';
import { capitalised } from '../../../core/words';
import { IconButton } from '../../../ui/components/button';
import { GLYPHS, Icon } from '../../../ui/components/icon';
import type { Build } from '../rules/player';

const ICONS: Record<keyof Build, string> = { health: heart, strength: shield, attack: sword };

export function StatName({ stat }: { stat: keyof Build }): ReactElement {
  return (
    <span className="arena-stat-name">
      <Icon svg={ICONS[stat]} /> {capitalised(stat)}
    </span>
  );
}

/** A stat between its two steppers, so that it can be set by mouse alone. */
export function Stepped({
  stat,
  step,
  children,
}: {
  stat: keyof Build;
  step(by: -1 | 1): void;
  children: ReactNode;
}): ReactElement {
  return (
    <div className="arena-stat" data-use="repeats">
      {children}
      <IconButton label={`Less ${stat}`} icon={GLYPHS.minus} onClick={() => step(-1)} />
      <IconButton label={`More ${stat}`} icon={GLYPHS.plus} onClick={() => step(1)} />
    </div>
  );
}

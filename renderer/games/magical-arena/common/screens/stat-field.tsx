import type { ReactElement, ReactNode } from 'react';
import sword from '~icons/game-icons/broadsword';
import heart from '~icons/game-icons/hearts';
import shield from '~icons/game-icons/shield';
import { capitalised } from '../../../../core/words';
import { IconButton } from '../../../../ui/components/button';
import { GLYPHS, Icon } from '../../../../ui/components/icon';
import { type Build, STATS } from '../rules/player';

export const STAT_ICONS: Record<keyof Build, string> = { health: heart, strength: shield, attack: sword };

export function StatName({ stat }: { stat: keyof Build }): ReactElement {
  return (
    <span className="arena-stat-name">
      <Icon svg={STAT_ICONS[stat]} /> {capitalised(stat)}
    </span>
  );
}

export function BuildFigures({ build }: { build: Build }): ReactElement {
  return (
    <span className="arena-build">
      {STATS.map((stat) => (
        <span key={stat}>
          <b>{build[stat]}</b> <StatName stat={stat} />{' '}
        </span>
      ))}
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

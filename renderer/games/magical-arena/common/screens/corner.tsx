import './corner.css';
import type { ReactElement, ReactNode } from 'react';
import shield from '~icons/game-icons/round-shield';
import { Icon } from '../../../../ui/components/icon';
import { Meter } from '../../../../ui/components/meter';
import { classes } from '../../../../ui/format';
import type { Picture } from '../content/pictures';
import type { Side } from '../rules/dice';
import type { Vitals } from '../rules/player';
import { pictureOf } from './art';
import { StatName } from './stat-field';

/** What a figure acts out. */
export interface Action {
  strikes: boolean;
  /** The damage of a blow at it, or null if none came. */
  struckFor: number | null;
  healed?: number;
  /** Where both strike, this one goes second. */
  isSecond?: boolean;
}

interface CornerProps {
  side: Side;
  name: string;
  figure: Picture;
  vitals: Vitals;
  /** The action plays again whenever this changes. */
  beat: string | number;
  action: Action | null;
  /** Shown under the figure. */
  children?: ReactNode;
}

export function Corner({ side, name, figure, vitals, beat, action, children }: CornerProps): ReactElement {
  const { strikes, struckFor = null, healed = 0, isSecond } = action ?? {};
  return (
    <section className={`arena-corner side-${side}`} aria-label={name}>
      <div className="panel">
        <h2>{name}</h2>
        <Meter label="Health" tone="health" value={vitals.health} most={vitals.mostHealth} />
        <p className="setting">
          <span>
            <StatName stat="strength" /> <b>{vitals.strength}</b>
          </span>
          <span>
            <StatName stat="attack" /> <b>{vitals.attack}</b>
          </span>
        </p>
      </div>
      <div
        key={beat}
        className={classes(
          'arena-figure',
          strikes && 'strikes',
          isSecond !== undefined && (isSecond ? 'second' : 'first'),
          struckFor !== null && (struckFor > 0 ? 'flinches' : 'blocks'),
          vitals.health === 0 && 'down',
        )}
        aria-hidden
      >
        <img src={pictureOf(figure)} alt="" />
        {struckFor === 0 && <Icon svg={shield} />}
        {struckFor !== null && (
          <b className={classes('floating', struckFor > 0 && 'harm')}>{struckFor > 0 ? `−${struckFor}` : 'Blocked'}</b>
        )}
        {healed > 0 && <b className="floating cure">+{healed}</b>}
      </div>
      {children}
    </section>
  );
}

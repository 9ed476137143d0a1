import type { ReactElement } from 'react';
import { Button } from '../../../../ui/components/button';
import { classes } from '../../../../ui/format';
import type { ChartGuard } from '../../map/chart-schema';
import { Emblem, GuardFigure } from './figures';

interface GuardListProps {
  guards: ChartGuard[];
  /** The name of a guard's floor, where that is not the one shown. */
  elsewhere(guard: ChartGuard): string | undefined;
  /** While one is pointed at, or has the focus. */
  onPoint(number: number | null): void;
  onChoose(guard: ChartGuard): void;
}

/** The key to the guards' pieces. */
export function GuardList({ guards, elsewhere, onPoint, onChoose }: GuardListProps): ReactElement {
  return (
    <ul className="plan-guards" aria-label="Guards">
      {guards.map((guard) => (
        <li key={guard.number}>
          <Button
            look="bare"
            className={classes((guard.doing === 'facing' || guard.doing === 'chasing') && 'error')}
            aria-description={guard.round}
            onPointerEnter={() => onPoint(guard.number)}
            onPointerLeave={() => onPoint(null)}
            onFocus={() => onPoint(guard.number)}
            onBlur={() => onPoint(null)}
            onClick={() => onChoose(guard)}
          >
            <Emblem>
              <GuardFigure {...guard} look={guard.isStale || guard.doing === 'heard' ? 'hollow' : 'solid'} />
            </Emblem>
            <b dir="auto">{guard.name}</b>{' '}
            <span dir="auto">{[guard.news, elsewhere(guard)].filter(Boolean).join(', ')}</span>
          </Button>
        </li>
      ))}
    </ul>
  );
}

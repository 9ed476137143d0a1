import type { ReactElement } from 'react';
import { useObserved } from '../../../../../platform/observable';
import { Facts } from '../../../../../ui/components/facts';
import { classes, clockText } from '../../../../../ui/format';
import { LEVELS } from '../../../common/content/levels';
import { URGENT_SECONDS } from '../../../common/sounds';
import { storedLives } from '../../../documents';
import type { TimedState } from '../session';
import { Hearts } from './hearts';

export function Hud({ deal, clock, secondsLeft, round: { board, shotsFired } }: TimedState): ReactElement {
  const { left } = useObserved(storedLives);
  return (
    <aside className={classes('boom-side panel stack', secondsLeft <= URGENT_SECONDS && 'urgent')}>
      <h1>{LEVELS[deal.level].title}</h1>
      <p className="boom-clock" role="timer">
        {clockText(secondsLeft * 1000)}
      </p>
      {clock === 'relaxed' && <small>Relaxed clock</small>}
      <Hearts left={left} />
      <Facts
        rows={[
          ['Balloons', board.balloons.filter(Boolean).length],
          ['Shots', shotsFired],
        ]}
      />
    </aside>
  );
}

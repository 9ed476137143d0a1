import { type ReactElement, useEffect, useReducer } from 'react';
import { useObserved } from '../../../platform/observable';
import { playSound, type Sound } from '../../../platform/sound';
import { Facts } from '../../../ui/components/facts';
import { classes, clockText } from '../../../ui/format';
import { LEVELS } from '../content/levels';
import { dateText, useLives } from '../documents';
import type { Deal } from '../rules/deal';
import type { Clock } from '../rules/progress';
import type { Play } from '../scene/play';
import { Hearts } from './pieces';

const URGENT_SECONDS = 5;
const TICK: Sound = [{ wave: 'square', pitch: 1250, length: 0.08, gain: 0.12 }];

export function Hud({ play, deal, clock }: { play: Play; deal: Deal; clock: Clock }): ReactElement {
  const seconds = useObserved(play.secondsLeft);
  const { left } = useLives();
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const { board, shotsFired } = play.round;

  useEffect(() => play.listen(redraw), [play]);
  useEffect(() => {
    if (seconds <= URGENT_SECONDS && seconds > 0) playSound(TICK);
  }, [seconds]);

  return (
    <aside className={classes('boom-side panel stack', seconds <= URGENT_SECONDS && 'urgent')}>
      <h1>{deal.day === null ? LEVELS[deal.level].title : 'Daily'}</h1>
      <p className="boom-clock" role="timer">
        {clockText(seconds * 1000)}
      </p>
      {clock === 'relaxed' && <small>Relaxed clock</small>}
      {deal.day === null ? <Hearts left={left} /> : <p>{dateText(deal.day)}</p>}
      <Facts
        rows={[
          ['Balloons', board.balloons.filter(Boolean).length],
          ['Shots', shotsFired],
        ]}
      />
    </aside>
  );
}

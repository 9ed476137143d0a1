import type { ReactElement, ReactNode } from 'react';
import { useObserved } from '../../../../../platform/observable';
import { freshSeed } from '../../../../../platform/seed';
import { Button } from '../../../../../ui/components/button';
import { Screen } from '../../../../../ui/components/screen';
import { Stars } from '../../../../../ui/components/tally';
import { secondsText } from '../../../../../ui/format';
import { LEVELS, type Level } from '../../../common/content/levels';
import { dealBoard } from '../../../common/rules/deal';
import { useHelpTopic } from '../../../common/screens/help-topic';
import { Balloon } from '../../../common/screens/pieces';
import type { Navigation } from '../../../common/steps';
import { boomSettings, storedLives, storedProgress } from '../../../documents';
import { clockFor, secondsAllowed } from '../rules/records';
import { Hearts } from './hearts';

const SAMPLES = Object.values(LEVELS).map((level) => ({ level, balloons: dealBoard(level.name, 3).board.balloons }));

export function LevelSelect({
  go,
  lastCard,
  children,
}: Navigation & { lastCard: ReactNode; children: ReactNode }): ReactElement {
  const { lastLevel, records } = useObserved(storedProgress);
  const clock = clockFor(useObserved(boomSettings));
  const { left } = useObserved(storedLives);
  useHelpTopic('timed');
  const play = ({ name }: Level): void => {
    void storedProgress.change({ lastLevel: name });
    go({ type: 'play', deal: dealBoard(name, freshSeed()) });
  };

  return (
    <Screen className="boom-levels" back={{ label: 'Main menu', go: () => go({ type: 'back' }) }}>
      <h1 className="title">Choose a level</h1>
      <Hearts left={left} />
      <div className="row">
        {SAMPLES.map(({ level, balloons }) => {
          const record = records[clock][level.name];
          return (
            <Button
              key={level.name}
              look="bare"
              className="card panel"
              first={level.name === lastLevel}
              onClick={() => play(level)}
            >
              <span className="boom-sample" style={{ gridTemplateColumns: `repeat(${level.size}, 1fr)` }}>
                {[...balloons.entries()].map(([cell, colour]) => colour && <Balloon key={cell} colour={colour} />)}
              </span>
              <b>{level.title}</b>
              <span>{`${level.size} × ${level.size} in ${secondsAllowed(level, clock)} seconds`}</span>
              <small>
                <Stars earned={record?.stars ?? 0} /> {record ? `Best ${secondsText(record.bestMs)}` : 'No win yet'}
              </small>
            </Button>
          );
        })}
        {lastCard}
      </div>
      {children}
    </Screen>
  );
}

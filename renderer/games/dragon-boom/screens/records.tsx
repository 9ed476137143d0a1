import type { ReactElement, ReactNode } from 'react';
import { counted } from '../../../core/words';
import { useObserved } from '../../../platform/observable';
import { Facts } from '../../../ui/components/facts';
import { Stars } from '../../../ui/components/tally';
import { secondsText } from '../../../ui/format';
import { LEVELS } from '../content/levels';
import type { LevelRecord } from '../contract';
import { dayOf, storedProgress } from '../documents';
import { streakOn } from '../rules/progress';
import { ROAD, starsOn } from '../rules/road';

function summary(record: LevelRecord | undefined): ReactNode {
  if (!record) return 'No win yet';
  return (
    <>
      {counted(record.wins, 'win')}, best {secondsText(record.bestMs)} <Stars earned={record.stars} />
    </>
  );
}

export default function Records(): ReactElement {
  const progress = useObserved(storedProgress);
  const { standard, relaxed } = progress.records;
  const { road } = progress;
  const levels = Object.values(LEVELS);
  return (
    <Facts
      rows={[
        ...levels.map(({ name, title }) => [title, summary(standard[name])] as const),
        ...levels
          .filter(({ name }) => relaxed[name])
          .map(({ name, title }) => [`${title}, relaxed`, summary(relaxed[name])] as const),
        [
          'Lantern Road',
          `${Object.keys(road.stars).length} of ${ROAD.length} boards, ${counted(starsOn(road, ROAD), 'star')}`,
        ],
        ['Daily streak', `${counted(streakOn(progress, dayOf(Date.now())), 'day')}, best ${progress.daily.bestStreak}`],
      ]}
    />
  );
}

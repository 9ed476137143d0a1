import './records.css';
import type { ReactElement, ReactNode } from 'react';
import { streakOn } from '../../../core/streaks';
import { counted } from '../../../core/words';
import { today } from '../../../platform/dates';
import { useObserved } from '../../../platform/observable';
import { Facts } from '../../../ui/components/facts';
import { Stars } from '../../../ui/components/tally';
import { classes, secondsText } from '../../../ui/format';
import { LEVELS } from '../common/content/levels';
import { SCENERY } from '../common/screens/scenery';
import { storedProgress } from '../documents';
import { dailyBoards } from '../modes/daily-board/documents';
import { longestStreakOf } from '../modes/daily-board/rules/daily';
import { CHAPTERS, type Chapter } from '../modes/lantern-road/content/chapters';
import { answersAmong, RIDDLES } from '../modes/lantern-road/rules/riddles';
import { boardsOf, hasCleared, isOpen, ROAD, starsOn } from '../modes/lantern-road/rules/road';
import type { RoadProgress } from '../modes/lantern-road/schema';
import type { LevelRecord } from '../modes/timed/schema';

function summary(record: LevelRecord | undefined): ReactNode {
  if (!record) return 'No win yet';
  return (
    <>
      {counted(record.wins, 'win')}, best {secondsText(record.bestMs)} <Stars earned={record.stars} />
    </>
  );
}

function ChapterRecord({ chapter, road }: { chapter: Chapter; road: RoadProgress }): ReactElement {
  const boards = boardsOf(chapter);
  return (
    <li className={classes(!boards.some((board) => isOpen(road, board)) && 'unmet')}>
      <img src={SCENERY[chapter.place].map} alt="" />
      <b>{chapter.title}</b>
      <progress max={3 * boards.length} value={starsOn(road, boards)} aria-hidden />
      <small>{`${starsOn(road, boards)} of ${3 * boards.length} stars`}</small>
    </li>
  );
}

export default function Records(): ReactElement {
  const progress = useObserved(storedProgress);
  const { standard, relaxed } = progress.records;
  const { road } = progress;
  const days = useObserved(dailyBoards);
  const cleared = ROAD.filter((board) => hasCleared(road, board)).length;
  const levels = Object.values(LEVELS);
  return (
    <>
      <h2>
        The Lantern Road{' '}
        <small>{`${cleared} of ${ROAD.length} boards, and ${answersAmong(road, RIDDLES)} of ${RIDDLES.length} riddles`}</small>
      </h2>
      <ol className="boom-chapters">
        {CHAPTERS.map((chapter) => (
          <ChapterRecord key={chapter.place} chapter={chapter} road={road} />
        ))}
      </ol>
      <div className="columns">
        <section>
          <h2>Against the clock</h2>
          <Facts
            rows={[
              ...levels.map(({ name, title }) => [title, summary(standard[name])] as const),
              ...levels
                .filter(({ name }) => relaxed[name])
                .map(({ name, title }) => [`${title}, relaxed`, summary(relaxed[name])] as const),
            ]}
          />
        </section>
        <section>
          <h2>The daily board</h2>
          <Facts
            rows={[
              ['Days cleared', days.won.length],
              ['Streak', counted(streakOn(today(), days.wonOnTime), 'day')],
              ['Longest streak', counted(longestStreakOf(progress, days), 'day')],
            ]}
          />
        </section>
      </div>
    </>
  );
}

import type { ReactElement, ReactNode } from 'react';
import { useObserved } from '../../../../platform/observable';
import { Lesson, Lessons, Terms } from '../../../../ui/components/lessons';
import { Stars } from '../../../../ui/components/tally';
import { useKeyNames } from '../../../../ui/input/key-names';
import { boomSettings } from '../../documents';
import type { Colour } from '../rules/board-parts';
import type { Stakes } from '../text';
import { controlsFor, LESSONS } from '../text';
import { Balloon, Dart } from './pieces';
import { shortcutsBeside } from './tool-keys';

function Line({ dart, balloons }: { dart: Colour; balloons: Colour[] }): ReactElement {
  return (
    <>
      <Dart colour={dart} />
      {[...balloons.entries()].map(([place, colour]) => (
        <Balloon key={place} colour={colour} />
      ))}
    </>
  );
}

export function RuleLessons({ stakes, children }: { stakes: Stakes; children?: ReactNode }): ReactElement {
  const keyName = useKeyNames();
  const isTimed = stakes === 'level' || stakes === 'any';
  const { keys } = useObserved(boomSettings);
  const named = Object.fromEntries(
    Object.entries(keys).map(([control, code]) => [control, keyName(code)]),
  ) as typeof keys;
  return (
    <>
      <Lessons>
        <Lesson title="Match the colour" picture={<Line dart="R" balloons={['R', 'R', 'B']} />}>
          {LESSONS.match}
        </Lesson>
        <Lesson title="Never mismatch" picture={<Line dart="G" balloons={['Y', 'G']} />}>
          {LESSONS.mismatch(stakes)}
        </Lesson>
        <Lesson
          title="Clear the board"
          picture={
            <span style={{ fontSize: '2.6em' }}>
              <Stars earned={3} />
            </span>
          }
        >
          {LESSONS.clear}
        </Lesson>
      </Lessons>
      {children}
      <Terms terms={controlsFor({ ...named, ...shortcutsBeside(Object.values(named)) }, isTimed)} />
    </>
  );
}

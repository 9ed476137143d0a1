import type { ReactElement, ReactNode } from 'react';
import { useObserved } from '../../../../platform/observable';
import { Lesson, Lessons } from '../../../../ui/components/lessons';
import { Stars } from '../../../../ui/components/tally';
import { useKeyNames } from '../../../../ui/input/key-names';
import { boomSettings } from '../../documents';
import type { Colour } from '../rules/board-parts';
import type { Stakes } from '../text';
import { MISMATCH_COSTS } from '../text';
import { Balloon, Dart } from './pieces';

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
  return (
    <>
      <Lessons>
        <Lesson title="Match the colour" picture={<Line dart="R" balloons={['R', 'R', 'B']} />}>
          A dart bursts the first balloon in its line, and every touching one of that colour behind it.
        </Lesson>
        <Lesson title="Never mismatch" picture={<Line dart="G" balloons={['Y', 'G']} />}>
          If the first balloon has another colour, {MISMATCH_COSTS[stakes]}
        </Lesson>
        <Lesson
          title="Clear the board"
          picture={
            <span style={{ fontSize: '2.6em' }}>
              <Stars earned={3} />
            </span>
          }
        >
          Each dart flies once, so plan ahead{isTimed && ' and beat the clock'}. The fewest shots earn three stars.
        </Lesson>
      </Lessons>
      {children}
      <p className="centred">
        Aim with the mouse or <kbd>{keyName(keys.left)}</kbd> <kbd>{keyName(keys.right)}</kbd>{' '}
        <kbd>{keyName(keys.up)}</kbd> <kbd>{keyName(keys.down)}</kbd>. Fire with a click, <kbd>Enter</kbd> or{' '}
        <kbd>{keyName(keys.fire)}</kbd>.{' '}
        {isTimed && (
          <>
            Pause with <kbd>Esc</kbd> or <kbd>{keyName(keys.pause)}</kbd>.
          </>
        )}
      </p>
    </>
  );
}

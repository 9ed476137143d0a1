import type { ReactElement } from 'react';
import { useStored } from '../../../platform/documents';
import { settings } from '../../../platform/settings';
import { Lesson, Lessons } from '../../../ui/components/lessons';
import { keyName } from '../../../ui/input/keys';
import type { Colour } from '../rules/board';
import { Balloon, Dart, Stars } from './pieces';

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

export default function HowToPlay(): ReactElement {
  const { keys } = useStored(settings);
  return (
    <>
      <Lessons>
        <Lesson title="Match the colour" picture={<Line dart="R" balloons={['R', 'R', 'B']} />}>
          A dart bursts the first balloon in its line, and every touching one of that colour behind it.
        </Lesson>
        <Lesson title="Never mismatch" picture={<Line dart="G" balloons={['Y', 'G']} />}>
          If the first balloon has another colour, the round is lost, and a life with it.
        </Lesson>
        <Lesson
          title="Clear the board"
          picture={
            <span style={{ fontSize: '2.6em' }}>
              <Stars earned={3} />
            </span>
          }
        >
          Each dart flies once, so plan ahead and beat the clock. The fewest shots earn three stars.
        </Lesson>
      </Lessons>
      <p className="centred">
        Aim with the mouse or <kbd>{keyName(keys.left)}</kbd> <kbd>{keyName(keys.right)}</kbd>{' '}
        <kbd>{keyName(keys.up)}</kbd> <kbd>{keyName(keys.down)}</kbd>. Fire with a click, <kbd>Enter</kbd> or{' '}
        <kbd>{keyName(keys.fire)}</kbd>. Pause with <kbd>Esc</kbd> or <kbd>{keyName(keys.pause)}</kbd>.
      </p>
    </>
  );
}

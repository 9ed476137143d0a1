import type { ReactElement, ReactNode } from 'react';
import ticket from '~icons/game-icons/ticket';
import dragon from '../../../../../../assets/art/dragon-boom/dragon-watching.svg';
import { Icon } from '../../../../../ui/components/icon';
import { Lesson, Lessons } from '../../../../../ui/components/lessons';
import { Balloon, Dart } from '../../../common/screens/pieces';

export function DesignerLessons({ children }: { children: ReactNode }): ReactElement {
  return (
    <>
      <Lessons>
        <Lesson
          title="Paint"
          picture={
            <>
              <Dart colour="G" />
              <Balloon colour="G" />
              <Balloon colour="Y" />
            </>
          }
        >
          Take a colour and a brush, and click or drag. On the frame, a brush paints darts. The right button erases.
        </Lesson>
        <Lesson title="Ask the dragon" picture={<img src={dragon} alt="" />}>
          It finds par, counts the ways to make it, and rings what none of them needs. The same shots in another order
          are one way.
        </Lesson>
        <Lesson title="Share" picture={<Icon svg={ticket} />}>
          Every change is kept on your shelf. A board that can be won has a code, which a friend can keep on theirs.
        </Lesson>
      </Lessons>
      {children}
      <p className="centred">
        The arrows move, <kbd>Enter</kbd> paints and <kbd>Delete</kbd> erases. Each colour and brush shows its key.
      </p>
    </>
  );
}

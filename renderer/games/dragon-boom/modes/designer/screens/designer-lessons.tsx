import type { ReactElement, ReactNode } from 'react';
import ticket from '~icons/game-icons/ticket';
import dragon from '../../../../../../assets/art/dragon-boom/dragon-watching.svg';
import { Icon } from '../../../../../ui/components/icon';
import { Lesson, Lessons, Terms } from '../../../../../ui/components/lessons';
import { Balloon, Dart } from '../../../common/screens/pieces';
import { DESIGNER_CONTROLS, DESIGNER_LESSONS } from '../text';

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
          {DESIGNER_LESSONS.paint}
        </Lesson>
        <Lesson title="Ask the dragon" picture={<img src={dragon} alt="" />}>
          {DESIGNER_LESSONS.ask}
        </Lesson>
        <Lesson title="Share" picture={<Icon svg={ticket} />}>
          {DESIGNER_LESSONS.share}
        </Lesson>
      </Lessons>
      {children}
      <Terms terms={DESIGNER_CONTROLS} />
    </>
  );
}

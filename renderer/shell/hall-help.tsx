import type { ReactElement } from 'react';
import sun from '~icons/game-icons/sunrise';
import trophy from '~icons/game-icons/trophy-cup';
import door from '~icons/game-icons/wooden-door';
import { Icon } from '../ui/components/icon';
import { Lesson, Lessons } from '../ui/components/lessons';

export function HallHelp(): ReactElement {
  return (
    <Lessons>
      <Lesson title="Pick a door" picture={<Icon svg={door} />}>
        Leave a game whenever you like. Its door takes it up again, and any others hang there as tags. <kbd>F1</kbd>{' '}
        explains whatever you are playing.
      </Lesson>
      <Lesson title="Daily challenges" picture={<Icon svg={sun} />}>
        Each game sets one every day, the same for everyone. Open it on its day, and win it by the end of the next, to
        keep a streak.
      </Lesson>
      <Lesson title="Records and the hoard" picture={<Icon svg={trophy} />}>
        Each trophy adds a treasure to the dragon’s heaps. In Records, point at a shadow to see what earns it.
      </Lesson>
    </Lessons>
  );
}

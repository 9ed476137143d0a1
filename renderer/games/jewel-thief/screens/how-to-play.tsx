import type { ReactElement } from 'react';
import glass from '~icons/game-icons/magnifying-glass';
import map from '~icons/game-icons/treasure-map';
import jewel from '../../../../assets/art/jewel-thief/jewel.svg';
import { Icon } from '../../../ui/components/icon';
import { Lesson, Lessons } from '../../../ui/components/lessons';

export default function HowToPlay(): ReactElement {
  return (
    <>
      <Lessons>
        <Lesson title="Find your way" picture={<Icon svg={map} />}>
          Type <kbd>north</kbd> or just <kbd>n</kbd>, or click an exit. <kbd>read map</kbd> opens the floor plan, and{' '}
          <kbd>go to</kbd> walks to any room that you have seen.
        </Lesson>
        <Lesson title="Look at everything" picture={<Icon svg={glass} />}>
          <kbd>inspect</kbd>, <kbd>pickup</kbd>, <kbd>use</kbd>, <kbd>talk</kbd> and <kbd>ask</kbd>. Every puzzle has
          its clues nearby, and your <kbd>journal</kbd> keeps them. If stuck, ask for a <kbd>hint</kbd>.
        </Lesson>
        <Lesson title="Get out with it" picture={<img src={jewel} alt="" />}>
          <kbd>listen</kbd> for guards, <kbd>hide</kbd>, and <kbd>sneak</kbd> by. If seen, <kbd>flee</kbd> or{' '}
          <kbd>attack</kbd>. The quietest, richest run earns the best rank.
        </Lesson>
      </Lessons>
      <p className="centred">
        <kbd>Tab</kbd> completes a word, <kbd>Up</kbd> recalls a command, <kbd>undo</kbd> takes one back, and{' '}
        <kbd>help</kbd> lists them all. To draw a heist of your own, choose <b>New world</b>.
      </p>
    </>
  );
}

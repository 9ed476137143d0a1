import type { ReactElement } from 'react';
import feet from '~icons/game-icons/footprint';
import hammer from '~icons/game-icons/hammer-nails';
import key from '~icons/game-icons/key';
import glass from '~icons/game-icons/magnifying-glass';
import parcel from '~icons/game-icons/present';
import stars from '~icons/game-icons/stars-stack';
import map from '~icons/game-icons/treasure-map';
import jewel from '../../../../assets/art/jewel-thief/jewel.svg';
import { Icon } from '../../../ui/components/icon';
import { Lesson, Lessons } from '../../../ui/components/lessons';
import { ModeHelp } from '../../../ui/components/mode-help';
import { useCurrentTopic } from './help-topic';

const HEIST = (
  <>
    <Lessons>
      <Lesson title="Find your way" picture={<Icon svg={map} />}>
        Type <kbd>north</kbd> or just <kbd>n</kbd>, or click an exit. <kbd>read map</kbd> opens the floor plan, and{' '}
        <kbd>go to</kbd> walks to any room that you have seen.
      </Lesson>
      <Lesson title="Look at everything" picture={<Icon svg={glass} />}>
        <kbd>inspect</kbd>, <kbd>pickup</kbd>, <kbd>use</kbd>, <kbd>talk</kbd> and <kbd>ask</kbd>. Every puzzle has its
        clues nearby, and your <kbd>journal</kbd> keeps them. If stuck, ask for a <kbd>hint</kbd>.
      </Lesson>
      <Lesson title="Get out with it" picture={<img src={jewel} alt="" />}>
        <kbd>listen</kbd> for guards, <kbd>hide</kbd>, and <kbd>sneak</kbd> by. If seen, <kbd>flee</kbd> or{' '}
        <kbd>attack</kbd>. The quietest, richest run earns the best rank.
      </Lesson>
    </Lessons>
    <p className="centred">
      <kbd>Tab</kbd> completes a word, <kbd>Up</kbd> recalls a command, <kbd>undo</kbd> takes one back, and{' '}
      <kbd>help</kbd> lists them all.
    </p>
  </>
);

const NIGHT_WORK = (
  <>
    <Lessons>
      <Lesson title="Read the plan" picture={<Icon svg={map} />}>
        Bring the prize outside. Every guard’s round is drawn, and <b>next</b> marks where he is going. Click a room to
        move, or use the arrows and <kbd>Enter</kbd>.
      </Lesson>
      <Lesson title="Keep quiet" picture={<Icon svg={feet} />}>
        Walking is heard next door. Sneaking is silent, and takes two turns. The disc in each doorway says whether that
        move is safe.
      </Lesson>
      <Lesson title="Earn three stars" picture={<Icon svg={stars} />}>
        One for never being seen, one for all the loot, and one for finishing within par. In a career, the takings buy
        tools.
      </Lesson>
    </Lessons>
    <p className="centred">
      <b>Look ahead</b> shows the rounds to come. <b>Undo</b> takes a move back, though its turns still count, and{' '}
      <b>Restart</b> begins a clean try. A <b>Hint</b> forfeits the star for par.
    </p>
  </>
);

const WORKSHOP = (
  <>
    <Lessons>
      <Lesson title="Draw the rooms" picture={<Icon svg={hammer} />}>
        Choose <b>New world</b>. Click a dashed square to add a room, or press <kbd>Shift</kbd> and an arrow. Its words
        go in the form.
      </Lesson>
      <Lesson title="Make it a job" picture={<Icon svg={key} />}>
        Put a <b>Prize</b> in one room, and click a door to lock it. Add a <b>Guard</b>, and click the rooms of his
        round.
      </Lesson>
      <Lesson title="Try it, and share it" picture={<Icon svg={parcel} />}>
        The line under the plan says whether it can be won. <b>Play</b> tries it, and <b>Share</b> writes one file for a
        friend.
      </Lesson>
    </Lessons>
    <p className="centred">
      Every change is saved as you make it. <kbd>Ctrl+Z</kbd> undoes, <kbd>Ctrl+Y</kbd> redoes, and <b>Text</b> shows
      the world’s files.
    </p>
  </>
);

export default function HowToPlay(): ReactElement {
  return (
    <ModeHelp
      opensAt={useCurrentTopic() ?? 'night-work'}
      pages={{
        'night-work': ['Night Work', NIGHT_WORK],
        heist: ['A story heist', HEIST],
        workshop: ['The workshop', WORKSHOP],
      }}
    />
  );
}

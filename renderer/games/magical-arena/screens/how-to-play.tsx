import type { ReactElement } from 'react';
import { Lesson, Lessons } from '../../../ui/components/lessons';
import { figureOf } from '../common/screens/art';
import { Die } from '../common/screens/die';
import { LESSONS } from '../common/text';

export default function HowToPlay(): ReactElement {
  const dice = (
    <>
      <Die face={5} side="a" />
      <Die face={2} side="b" />
    </>
  );
  return (
    <Lessons>
      <Lesson title="Climb the tower" picture={<img src={figureOf('trickster')} alt="" />}>
        {LESSONS.ascent}
      </Lesson>
      <Lesson title="Take turns" picture={<img src={figureOf('player-a')} alt="" />}>
        {LESSONS.turns}
      </Lesson>
      <Lesson title="Roll for it" picture={dice}>
        {LESSONS.damage}
      </Lesson>
      <Lesson title="Run the Gauntlet" picture={<img src={figureOf('dragon-knight')} alt="" />}>
        {LESSONS.gauntlet}
      </Lesson>
    </Lessons>
  );
}

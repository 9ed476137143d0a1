import type { ReactElement } from 'react';
import { Lesson, Lessons } from '../../../ui/components/lessons';
import { pictureOf } from './art';
import { Die } from './die';

export default function HowToPlay(): ReactElement {
  const dice = (
    <>
      <Die face={5} side="a" />
      <Die face={2} side="b" />
    </>
  );
  return (
    <Lessons>
      <Lesson title="Take turns" picture={<img src={pictureOf('player-a')} alt="" />}>
        The lower health attacks first, and a coin settles a tie. Whoever is brought to 0 health loses.
      </Lesson>
      <Lesson title="Roll for it" picture={dice}>
        The attacker’s die times their attack, less the defender’s die times their strength, is the damage: 5 × 10 − 2 ×
        10 = 30.
      </Lesson>
      <Lesson title="Run the Gauntlet" picture={<img src={pictureOf('dragon-knight')} alt="" />}>
        Ten champions, each with a weakness. Spend your points to suit, then see how near you came to the best odds.
      </Lesson>
    </Lessons>
  );
}

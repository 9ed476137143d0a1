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
      <Lesson title="Climb the tower" picture={<img src={pictureOf('trickster')} alt="" />}>
        In the Ascent you see all the dice, then pick which of yours strikes and which guards. Click, drag or press a
        die’s number. Rerolls come back each fight. Wounds last until you rest, and relics stay.
      </Lesson>
      <Lesson title="Take turns" picture={<img src={pictureOf('player-a')} alt="" />}>
        In a duel, the lower health attacks first, and a coin settles a tie. Whoever is brought to 0 health loses.
      </Lesson>
      <Lesson title="Roll for it" picture={dice}>
        The attacker’s die times their attack, less the defender’s die times their strength, is the damage: 5 × 10 − 2 ×
        10 = 30.
      </Lesson>
      <Lesson title="Run the Gauntlet" picture={<img src={pictureOf('dragon-knight')} alt="" />}>
        Ten champions, each with a weakness. Spend your points to suit, and earn stars by coming near the best odds.
      </Lesson>
    </Lessons>
  );
}

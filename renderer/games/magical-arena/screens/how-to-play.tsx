import type { ReactElement } from 'react';
import { Lesson, Lessons } from '../../../ui/components/lessons';
import { pictureOf } from '../common/screens/art';
import { Die } from '../common/screens/die';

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
        See all the dice, then click, drag or number one to strike and one to guard. Rerolls come back each fight,
        wounds last until you rest, and relics stay.
      </Lesson>
      <Lesson title="Take turns" picture={<img src={pictureOf('player-a')} alt="" />}>
        In a duel, the lower health attacks first, and a coin settles a tie. Whoever is brought to 0 health loses.
      </Lesson>
      <Lesson title="Roll for it" picture={dice}>
        Damage is the attacker’s die times their attack, less the defender’s die times their strength.
      </Lesson>
      <Lesson title="Run the Gauntlet" picture={<img src={pictureOf('dragon-knight')} alt="" />}>
        Ten champions, each with a weakness. Spend your points to suit, and earn stars by coming near the best odds.
      </Lesson>
    </Lessons>
  );
}

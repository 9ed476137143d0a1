import type { ReactElement } from 'react';
import { Lesson, Lessons } from '../../../ui/components/lessons';
import { figureOf } from '../common/screens/art';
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
      <Lesson title="Climb the tower" picture={<img src={figureOf('trickster')} alt="" />}>
        One hand of dice pays for three exchanges. Lay a strike and a guard in each, see the outcome, then commit.
        Rerolls come back each fight, wounds last until you rest, and relics stay.
      </Lesson>
      <Lesson title="Take turns" picture={<img src={figureOf('player-a')} alt="" />}>
        In a duel, the lower health attacks first, and a coin settles a tie. Whoever is brought to 0 health loses.
      </Lesson>
      <Lesson title="Roll for it" picture={dice}>
        Damage is the attacker’s die times their attack, less the defender’s die times their strength.
      </Lesson>
      <Lesson title="Run the Gauntlet" picture={<img src={figureOf('dragon-knight')} alt="" />}>
        Ten champions, each with a weakness. Spend your points to suit, and earn stars by coming near the best odds.
      </Lesson>
    </Lessons>
  );
}

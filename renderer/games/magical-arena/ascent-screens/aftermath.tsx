import type { ReactElement } from 'react';
import { Button } from '../../../ui/components/button';
import { Facts } from '../../../ui/components/facts';
import { useFocusFirst } from '../../../ui/input/focus';
import { isWin } from '../ascent/progress';
import type { Clash, Slip, Summary } from '../ascent/stored';
import { FIGHTERS } from '../content/fighters';
import { RANKS } from '../content/tower';
import { pictureOf } from '../screens/art';
import { Die } from '../screens/die';
import { endingText, luckText, slipText } from './wording';

/** Skill and luck in the fight that has just ended, told apart. */
export function Review({ clash, slip }: { clash: Clash; slip: Slip | null }): ReactElement {
  return (
    <section className="ascent-review panel" aria-label="How the fight went">
      <h3>Skill</h3>
      <div>
        <p>{slip ? slipText(slip) : 'No choice of yours cost much, as far as can be estimated.'}</p>
        {slip && (
          <p className="ascent-slip">
            You had
            {slip.table.hand.map((face, die) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: a die is known by its place in the hand.
              <Die key={die} face={face} side="a" />
            ))}
            against attack <Die face={slip.table.attackDie} side="b" /> defence{' '}
            <Die face={slip.table.defenceDie} side="b" />
          </p>
        )}
      </div>
      <h3>Luck</h3>
      <p>{luckText(clash.luck)}</p>
    </section>
  );
}

export function Ending({ summary, again }: { summary: Summary; again(): void }): ReactElement {
  const { rank, rounds, seed } = summary;
  const next = isWin(summary) && RANKS[rank + 1];
  return (
    <section ref={useFocusFirst()} className="ascent-ending panel" aria-label="The run">
      {isWin(summary) && (
        <div className="ascent-triumph">
          <img src={pictureOf('laurel')} alt="" />
          <img src={pictureOf(FIGHTERS[summary.fighter].figure)} alt="" />
        </div>
      )}
      <h3>{endingText(summary)}</h3>
      <Facts
        rows={[
          ['Rank', `${rank + 1}, ${RANKS[rank]?.name}`],
          ['Rounds fought', rounds],
          ['Seed', seed],
        ]}
      />
      {next && (
        <p>
          The rank of {next.name} is open. {next.text}
        </p>
      )}
      <Button look="primary" first onClick={again}>
        Climb again
      </Button>
    </section>
  );
}

import type { ReactElement } from 'react';
import { opener, type Turn } from '../rules/battle';
import { rivalOf, type Side } from '../rules/dice';
import type { Duel } from '../rules/duel';
import type { Build } from '../rules/player';
import { openingText, sumText } from '../text';
import { Corner } from './corner';
import { Die } from './die';
import { Figure } from './figure';

interface CornerProps {
  side: Side;
  name: string;
  figure: string;
  duel: Duel;
  turns: number;
}

export function DuelCorner({ side, name, figure, duel, turns }: CornerProps): ReactElement {
  const vitals = { ...duel.standingAfter(turns)[side], mostHealth: duel.builds[side].health };
  const turn = turns > 0 ? duel.turn(turns) : null;
  const action = turn && { strikes: turn.attacker === side, struckFor: turn.attacker === side ? null : turn.damage };
  return (
    <Corner side={side} name={name} vitals={vitals}>
      <Figure beat={turns} side={side} name={figure} isDown={vitals.health === 0} action={action} />
    </Corner>
  );
}

export function Throw({ turn, builds }: { turn: Turn; builds: Record<Side, Build> }): ReactElement {
  return (
    <>
      <div className="arena-dice">
        <figure>
          <Die face={turn.attackRoll} side={turn.attacker} />
          <figcaption>{turn.attacker === 'a' ? 'Attack →' : '← Attack'}</figcaption>
        </figure>
        <figure>
          <Die face={turn.defenceRoll} side={rivalOf(turn.attacker)} />
          <figcaption>Defence</figcaption>
        </figure>
      </div>
      <p className="arena-sum">{sumText(turn, builds)}</p>
    </>
  );
}

export function Opening({ duel: { builds, first }, names }: { duel: Duel; names: Record<Side, string> }): ReactElement {
  const isTossed = opener(builds.a, builds.b) === null;
  return (
    <>
      {isTossed && (
        <b className="arena-coin" aria-hidden>
          {first.toUpperCase()}
        </b>
      )}
      <p className="arena-notice">{openingText(names[first], isTossed)}</p>
    </>
  );
}

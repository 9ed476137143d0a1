import { type ReactElement, useMemo } from 'react';
import { Stars } from '../../../ui/components/tally';
import type { Champion } from '../content/champions';
import { opener, type Turn } from '../rules/battle';
import { rivalOf, type Side } from '../rules/dice';
import type { Duel } from '../rules/duel';
import { starsFor } from '../rules/gauntlet';
import { percentText } from '../rules/odds';
import { type Build, buildText } from '../rules/player';
import { chanceAgainst } from '../rules/spending';
import { Corner } from './corner';
import { Die } from './die';
import { sumText } from './wording';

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
  return <Corner side={side} name={name} figure={figure} vitals={vitals} beat={turns} action={action} />;
}

export function Throw({ turn, builds }: { turn: Turn; builds: Record<Side, Build> }): ReactElement {
  return (
    <>
      <div className="arena-dice">
        <figure>
          <Die face={turn.attackRoll} side={turn.attacker} />
          <figcaption>Attack</figcaption>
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
      <p className="arena-notice">
        {names[first]} {isTossed ? 'wins the coin toss' : 'has less health'}, and attacks first.
      </p>
    </>
  );
}

interface ComparisonProps {
  champion: Champion;
  build: Build;
  /** The best build is a secret until then. */
  isBeaten: boolean;
  hasWon: boolean;
}

/** A committed build's odds, beside those of the best that the points could have bought. */
export function Comparison({ champion, build, isBeaten, hasWon }: ComparisonProps): ReactElement {
  const [yours, best] = useMemo(
    () => [build, champion.best].map((each) => percentText(chanceAgainst(champion.build, each))),
    [champion, build],
  );
  return (
    <div className="arena-comparison panel">
      <p>
        Your {buildText(build)} <b>{yours}</b>
      </p>
      <p>
        Best {isBeaten ? buildText(champion.best) : 'possible'} <b>{best}</b>
      </p>
      {hasWon && <Stars earned={starsFor(champion, build)} />}
    </div>
  );
}

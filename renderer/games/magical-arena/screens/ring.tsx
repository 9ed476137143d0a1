import type { ReactElement } from 'react';
import { useJob } from '../../../platform/jobs';
import { Meter } from '../../../ui/components/meter';
import { classes } from '../../../ui/format';
import { opener, type Turn } from '../rules/battle';
import { rivalOf, type Side } from '../rules/dice';
import type { Duel } from '../rules/duel';
import { percentText } from '../rules/odds';
import { type Build, buildText } from '../rules/player';
import { type Challenge, chanceAgainst } from '../rules/spending';
import { bestBuildJob } from '../workers/jobs';
import { pictureOf } from './art';
import { Die } from './die';
import { StatName } from './stat-field';
import { sumText } from './wording';

interface CornerProps {
  side: Side;
  name: string;
  figure: string;
  duel: Duel;
  turns: number;
}

export function Corner({ side, name, figure, duel, turns }: CornerProps): ReactElement {
  const { health, strength, attack } = duel.standingAfter(turns)[side];
  const turn = turns > 0 ? duel.turn(turns) : null;
  const isStruck = turn !== null && turn.attacker !== side;
  return (
    <section className={`arena-corner side-${side}`} aria-label={name}>
      <div className="panel">
        <h2>{name}</h2>
        <Meter label="Health" tone="health" value={health} most={duel.builds[side].health} />
        <p className="setting">
          <span>
            <StatName stat="strength" /> <b>{strength}</b>
          </span>
          <span>
            <StatName stat="attack" /> <b>{attack}</b>
          </span>
        </p>
      </div>
      <div
        key={turns}
        className={classes(
          'arena-figure',
          turn?.attacker === side && 'strikes',
          isStruck && turn.damage > 0 && 'flinches',
          health === 0 && 'down',
        )}
        aria-hidden
      >
        <img src={pictureOf(figure)} alt="" />
        {isStruck && (
          <b className={classes('floating', turn.damage > 0 && 'harm')}>
            {turn.damage > 0 ? `−${turn.damage}` : 'Blocked'}
          </b>
        )}
      </div>
    </section>
  );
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

/** A committed build's odds, beside those of the best that the points could have bought. */
export function Comparison({ challenge, build }: { challenge: Challenge; build: Build }): ReactElement {
  const { output: best, retry } = useJob(bestBuildJob, challenge);
  return (
    <div className="arena-comparison panel">
      <p>
        Your {buildText(build)} <b>{percentText(chanceAgainst(challenge.build, build))}</b>
      </p>
      <p>
        Best {best && buildText(best.build)} <b>{best ? percentText(best.chance) : retry ? 'unknown' : '…'}</b>
      </p>
    </div>
  );
}

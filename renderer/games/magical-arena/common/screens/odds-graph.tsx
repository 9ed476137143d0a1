import type { ReactElement } from 'react';
import { at } from '../../../../core/lists';
import { knownStretches } from '../rules/duel';
import { percentText } from '../rules/odds';
import type { OddsSoFar } from './use-odds';

const [WIDTH, HEIGHT] = [300, 100];
const FEWEST_TURNS_ACROSS = 10;

/** The odds as they stand, carried faintly over the turns not yet played, so that the graph is never empty. */
function ToCome({ from, level }: { from: number; level: number }): ReactElement {
  return (
    <>
      <rect className="side-a" x={from} y={level} width={WIDTH - from} height={HEIGHT - level} />
      <rect className="side-b" x={from} width={WIDTH - from} height={level} />
    </>
  );
}

/** Player A's chance, from the bottom up, over the turns so far. */
export function OddsGraph({ odds: { points, now }, turns }: { odds: OddsSoFar; turns: number }): ReactElement {
  const across = (turn: number): number => (turn / Math.max(turns, FEWEST_TURNS_ACROSS)) * WIDTH;
  const stretches = knownStretches(points);
  const last = stretches.at(-1)?.at(-1);
  const text = (chance: number | undefined): string => (chance === undefined ? '…' : percentText(chance));
  return (
    <section className="arena-graph panel" aria-label="Odds">
      <header className="arena-split">
        <b className="side-a">{text(now?.a)}</b> <small>chance to win</small> <b className="side-b">{text(now?.b)}</b>
      </header>
      <svg
        viewBox={`-3 -3 ${WIDTH + 6} ${HEIGHT + 6}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={`The odds at ${stretches.flat().length} points of the duel`}
      >
        {last && <ToCome from={across(last.turn)} level={(1 - last.chance) * HEIGHT} />}
        {stretches.map((stretch) => {
          const [from, to] = [across(at(stretch, 0).turn), across(at(stretch, stretch.length - 1).turn)];
          const line = stretch.map(({ turn, chance }) => `${across(turn)},${(1 - chance) * HEIGHT}`).join(' ');
          return (
            <g key={from}>
              <polygon className="side-a" points={`${from},${HEIGHT} ${line} ${to},${HEIGHT}`} />
              <polygon className="side-b" points={`${from},0 ${line} ${to},0`} />
              <polyline points={line} strokeWidth={2.5} />
            </g>
          );
        })}
        <path d={`M0 ${HEIGHT / 2}H${WIDTH}`} strokeDasharray="3 4" opacity={0.5} />
        {last && <path d={`M${across(last.turn)} ${(1 - last.chance) * HEIGHT}h0`} strokeWidth={9} />}
      </svg>
    </section>
  );
}

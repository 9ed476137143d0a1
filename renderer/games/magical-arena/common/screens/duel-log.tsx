import { type ReactElement, useState } from 'react';
import { range } from '../../../../core/lists';
import { grouped } from '../../../../core/words';
import { Button } from '../../../../ui/components/button';
import { Log } from '../../../../ui/components/log';
import { rivalOf, type Side } from '../rules/dice';
import type { Duel } from '../rules/duel';
import { emptyLogText, sumText } from '../text';

const PAGE = 100;

/** Every turn is in the log, a page at a time, so that its length costs nothing. */
export function DuelLog({
  duel,
  turns,
  names,
  seed,
}: {
  duel: Duel;
  turns: number;
  names: Record<Side, string>;
  seed: number;
}): ReactElement {
  const [pageEnd, setPageEnd] = useState<number | null>(null);
  const last = pageEnd ?? turns;
  const numbers = range(Math.min(PAGE, last))
    .map((back) => last - back)
    .reverse();
  return (
    <section className="panel" aria-label="Log">
      <Log label="Every turn" latest={last}>
        {turns === 0 && <p>{emptyLogText(duel.length)}</p>}
        {numbers.map((number) => {
          const turn = duel.turn(number);
          const defender = rivalOf(turn.attacker);
          return (
            <p key={number}>
              {grouped(number)}. <b className={`side-${turn.attacker}`}>{names[turn.attacker]}</b>:{' '}
              {sumText(turn, duel.builds)}
              {turn.damage > 0 && `, leaving ${turn.health[defender]}`}
            </p>
          );
        })}
      </Log>
      <footer className="setting">
        <small>Seed {seed}</small>
        {turns > PAGE && (
          <span data-use="repeats">
            <Button look="small" aria-disabled={last <= PAGE} onClick={() => setPageEnd(Math.max(PAGE, last - PAGE))}>
              Earlier
            </Button>{' '}
            <Button
              look="small"
              aria-disabled={pageEnd === null}
              onClick={() => setPageEnd(last + PAGE < turns ? last + PAGE : null)}
            >
              Later
            </Button>
          </span>
        )}
      </footer>
    </section>
  );
}

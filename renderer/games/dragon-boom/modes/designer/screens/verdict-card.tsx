import type { ReactElement } from 'react';
import { Button } from '../../../../../ui/components/button';
import { Facts } from '../../../../../ui/components/facts';
import type { Verdict } from '../rules/verdict';
import { HEADLINES, remarkOn, waysText } from '../text';

interface VerdictCardProps {
  /** Undefined while the solver is at work, or has failed. */
  verdict: Verdict | undefined;
  retry: (() => void) | undefined;
  onSettle(): void;
}

export function VerdictCard({ verdict, retry, onSettle }: VerdictCardProps): ReactElement {
  return (
    <div className={`boom-verdict ${verdict?.kind ?? 'thinking'}`}>
      <div role="status">
        <h2>{verdict ? HEADLINES[verdict.kind] : retry ? 'No answer came' : 'Thinking…'}</h2>
        {verdict?.kind === 'winnable' && (
          <Facts
            rows={[
              ['Par', verdict.par],
              ['Ways to make par', waysText(verdict.ways)],
            ]}
          />
        )}
        {verdict && <p>{remarkOn(verdict)}</p>}
      </div>
      {verdict?.kind === 'unsettled' && (
        <Button look="small" onClick={onSettle}>
          Let them rise
        </Button>
      )}
      {retry && (
        <Button look="small" onClick={retry}>
          Ask again
        </Button>
      )}
    </div>
  );
}

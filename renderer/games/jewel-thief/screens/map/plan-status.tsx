import type { ReactElement } from 'react';
import { counted } from '../../../../core/words';
import { useObserved } from '../../../../platform/observable';
import { padIsInHand } from '../../../../ui/input/gamepad';
import type { ChartGuard, Preview } from '../../map/chart-schema';
import { TURNS_AHEAD } from '../../rules/guards/terms';
import { PLAN } from '../../text/plan';
import { Marked } from '../marked';
import { Emblem, RiskMark } from './figures';

export function LookAhead({ turns, onChange }: { turns: number; onChange(turns: number): void }): ReactElement {
  return (
    <label className="plan-ahead">
      Look ahead
      <input
        type="range"
        min={0}
        max={TURNS_AHEAD}
        value={turns}
        aria-valuetext={turns === 0 ? 'Now' : `${counted(turns, 'turn')} on`}
        onChange={({ target }) => onChange(target.valueAsNumber)}
      />
      <b aria-hidden>{turns === 0 ? 'now' : `+${turns}`}</b>
    </label>
  );
}

interface VerdictProps {
  /** The one whose round has been asked for. */
  guard: ChartGuard | undefined;
  preview: Preview | null;
  turnsAhead: number;
  isUnexplored: boolean;
  isPlayed: boolean;
  canSneak: boolean;
}

function textOf({ guard, preview, turnsAhead, isUnexplored, isPlayed }: VerdictProps): string | undefined {
  if (guard) return `${guard.name}: ${guard.round}`;
  if (turnsAhead > 0) return PLAN.ahead(turnsAhead);
  if (preview) return preview.text;
  if (isUnexplored) return PLAN.unexplored;
  return isPlayed ? undefined : '';
}

/** Says in words whatever is being considered. */
export function Verdict(props: VerdictProps): ReactElement {
  const { guard, preview, canSneak } = props;
  const isByPad = useObserved(padIsInHand);
  return (
    <p className="plan-verdict" role="status" dir="auto">
      {preview && !guard && (
        <Emblem>
          <RiskMark risk={preview.risk} />
        </Emblem>
      )}
      {textOf(props) ?? (
        <small>
          <Marked text={PLAN.howToMove(isByPad, canSneak)} />
        </small>
      )}
    </p>
  );
}

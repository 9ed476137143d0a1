import { type ReactElement, type ReactNode, useState } from 'react';
import { type Job, useJob } from '../../../../platform/jobs';
import { useObserved } from '../../../../platform/observable';
import { Button } from '../../../../ui/components/button';
import { Choice } from '../../../../ui/components/fields';
import { Log } from '../../../../ui/components/log';
import { Tipped } from '../../../../ui/components/tipped';
import { SPEEDS, usePace } from '../../../../ui/pace';
import { storedQuest } from '../../documents';
import { waitingText } from '../text';

/** Long enough for a watcher to follow a move. */
const PAUSE_MS = { slow: 2400, normal: 1400, fast: 400 };

export interface OthersMoves {
  /** Drops the pauses, up to a person's turn. */
  skip(): void;
  /** Set if a bot has failed. */
  retry: (() => void) | undefined;
}

/** Sends a bot's move once it has been found, and the pause is over. */
export function useBot<View, Move>(job: Job<View, Move>, view: View | null, send: (move: Move) => void): OthersMoves {
  const { speed } = useObserved(storedQuest);
  const { output: move, retry } = useJob(job, view);
  const [isSkipping, setSkipping] = useState(false);
  if (isSkipping && !view) setSkipping(false);
  usePace(move ?? null, isSkipping ? 0 : PAUSE_MS[speed], () => move && send(move));
  return { skip: () => setSkipping(true), retry };
}

export function Waiting({ name, skip, retry }: OthersMoves & { name: string }): ReactElement {
  return (
    <div className="quest-waiting stack">
      <h2>{waitingText(name, retry !== undefined)}</h2>
      <Button look={retry ? 'plain' : 'small'} autoFocus data-use="skips" onClick={retry ?? skip}>
        {retry ? 'Try again' : 'Skip'}
      </Button>
    </div>
  );
}

interface LogPanelProps {
  latest: number;
  /** Null for a daily encounter, which goes by its date. */
  seed: number | null;
  /** Says what the seed goes with. */
  title: string;
  children: ReactNode;
}

export function LogPanel({ latest, seed, title, children }: LogPanelProps): ReactElement {
  const { speed } = useObserved(storedQuest);
  return (
    <section className="panel" aria-label="Log">
      <Log label="What has happened" latest={latest}>
        {children}
      </Log>
      <footer className="setting">
        <Choice
          label="Speed"
          hideLabel
          options={SPEEDS}
          value={speed}
          onChange={(next) => void storedQuest.change({ speed: next })}
        />
        <small>{seed !== null && <Tipped tip={title}>Seed {seed}</Tipped>}</small>
      </footer>
    </section>
  );
}

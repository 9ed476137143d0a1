import type { ReactElement, ReactNode } from 'react';
import { type Job, useJob } from '../../../../platform/jobs';
import { useObserved } from '../../../../platform/observable';
import { Button } from '../../../../ui/components/button';
import { Choice } from '../../../../ui/components/fields';
import { Log } from '../../../../ui/components/log';
import { Tipped } from '../../../../ui/components/tipped';
import { SPEEDS, usePace } from '../../../../ui/pace';
import { storedQuest } from '../../documents';
import { waitingText } from '../text';

const PAUSE_MS = { slow: 2400, normal: 1400, fast: 400 };

/** Long enough for a watcher to follow a move. */
function usePause(): number {
  return PAUSE_MS[useObserved(storedQuest).speed];
}

/** Sends a bot's move once it has been found, and the pause is over. Returns a retry if the bot failed. */
export function useBot<View, Move>(
  job: Job<View, Move>,
  view: View | null,
  send: (move: Move) => void,
): (() => void) | undefined {
  const { output: move, retry } = useJob(job, view);
  usePace(move ?? null, usePause(), () => move && send(move));
  return retry;
}

export function Waiting({ name, retry }: { name: string; retry: (() => void) | undefined }): ReactElement {
  return (
    <div className="quest-waiting stack">
      <h2>{waitingText(name, retry !== undefined)}</h2>
      {retry && (
        <Button autoFocus onClick={retry}>
          Try again
        </Button>
      )}
    </div>
  );
}

interface LogPanelProps {
  latest: number;
  seed: number;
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
        <small>
          <Tipped tip={title}>Seed {seed}</Tipped>
        </small>
      </footer>
    </section>
  );
}

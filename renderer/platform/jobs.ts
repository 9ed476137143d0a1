import { wrap } from 'comlink';
import { useEffect, useState } from 'react';
import { reportFailure } from './failures';
import { onTidying } from './tidying';

/** A long search, run off the page's thread by a worker that exposes one function. */
export interface Job<Input, Output> {
  /** Write it as `new Worker(new URL(…))`, which the bundler looks for. */
  start(): Worker;
  /** What the player is told if it fails. */
  failure: string;
  /** Keeps a worker for the next input, for a job whose answers come sooner than a new worker can start. */
  standsBy?: boolean;
  /** Never set: it only ties the worker to the function that it exposes. */
  solves?: (input: Input) => Output;
}

interface Runner {
  worker: Worker;
  /** Rejects if the worker cannot be loaded. */
  solve(input: unknown): Promise<unknown>;
}

const standingBy = new Map<object, Runner>();

onTidying(() => {
  for (const { worker } of standingBy.values()) worker.terminate();
  standingBy.clear();
});

function startRunner(worker: Worker): Runner {
  // Comlink passes on what the function throws, but never learns of a worker that could not start.
  const failure = new Promise<never>((_, reject) =>
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      reject(new Error(event.message || 'A worker could not be loaded'));
    }),
  );
  const solve = wrap<(input: unknown) => unknown>(worker);
  return { worker, solve: (input) => Promise.race([solve(input), failure]) };
}

/** A failure is told to the player before it is handed on. Aborting ends the worker mid-search, and nothing follows. */
export async function runJob<Input, Output>(
  job: Job<Input, Output>,
  input: Input,
  signal?: AbortSignal,
): Promise<{ output: Output } | 'failed'> {
  const runner = standingBy.get(job) ?? startRunner(job.start());
  standingBy.delete(job);
  const end = (): void => runner.worker.terminate();
  signal?.addEventListener('abort', end);
  try {
    const output = (await runner.solve(input)) as Output;
    if (job.standsBy && !standingBy.has(job)) standingBy.set(job, runner);
    else end();
    return { output };
  } catch (error) {
    end();
    reportFailure(error, job.failure);
    return 'failed';
  } finally {
    signal?.removeEventListener('abort', end);
  }
}

export interface JobState<Output> {
  /** Undefined while the job runs, when it has failed, and when there is no input. */
  output: Output | undefined;
  /** Set only when it has failed. */
  retry: (() => void) | undefined;
}

/** The job's answer for this very input. */
export function useJob<Input, Output>(job: Job<Input, Output>, input: Input | null): JobState<Output> {
  const [ended, setEnded] = useState<{ input: Input; result: { output: Output } | 'failed' } | null>(null);
  const result = ended?.input === input ? ended?.result : undefined;
  const isWanted = result === undefined;
  useEffect(() => {
    if (input === null || !isWanted) return undefined;
    const running = new AbortController();
    void runJob(job, input, running.signal).then(
      (found) => running.signal.aborted || setEnded({ input, result: found }),
    );
    return () => running.abort();
  }, [job, input, isWanted]);
  return result === 'failed'
    ? { output: undefined, retry: () => setEnded(null) }
    : { output: result?.output, retry: undefined };
}

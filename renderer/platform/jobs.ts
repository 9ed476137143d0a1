import { useEffect, useState } from 'react';
import { logError } from './bridge';

/** A long search, run off the page's thread. Build one with `new Worker(new URL(…))`, which the bundler looks for. */
export interface Job<Input, Output> {
  start(): Worker;
  /** Never set: it only ties the worker to the function that it serves. */
  solves?: (input: Input) => Output;
}

/** Returns the way to cancel, which ends the worker mid-search. */
export function runJob<Input, Output>(
  job: Job<Input, Output>,
  input: Input,
  done: (output: Output) => void,
): () => void {
  const worker = job.start();
  const stop = (): void => {
    worker.onmessage = null;
    worker.terminate();
  };
  worker.onmessage = ({ data }): void => {
    stop();
    done(data);
  };
  worker.onerror = ({ message }): void => logError(message);
  worker.postMessage(input);
  return stop;
}

/** The job's answer for this very input: undefined while it runs, or when there is no input. */
export function useJob<Input, Output>(job: Job<Input, Output>, input: Input | null): Output | undefined {
  const [answer, setAnswer] = useState<{ input: Input; output: Output }>();
  useEffect(
    () => (input === null ? undefined : runJob(job, input, (output) => setAnswer({ input, output }))),
    [job, input],
  );
  return answer?.input === input ? answer?.output : undefined;
}

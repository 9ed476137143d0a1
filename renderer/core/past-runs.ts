const RUNS_KEPT = 50;

/** The summaries of the latest runs, newest first. */
export function withRun<Summary>(past: Summary[], latest: Summary): Summary[] {
  return [latest, ...past].slice(0, RUNS_KEPT);
}

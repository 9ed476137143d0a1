import { runJob } from '../../../../../platform/jobs';
import { boardOf } from '../../../common/rules/board-code';
import { solverJob } from '../../../common/workers/jobs';
import { storedProgress } from '../../../documents';
import { afterRating } from '../rules/records';

const searches = new Map<string, Promise<number | null>>();

/** Null if it could not be found. The result's card and the records share one search. */
export function parOf(code: string): Promise<number | null> {
  const search =
    searches.get(code) ??
    runJob(solverJob, [boardOf(code)]).then((result) => {
      searches.delete(code);
      return result === 'failed' ? null : (result.output?.solution.length ?? null);
    });
  searches.set(code, search);
  return search;
}

/** A win stays on the list until it has its stars, so closing the app only puts that off to the next launch. */
export async function rateWins(): Promise<void> {
  for (const win of storedProgress.value.unrated) {
    const par = await parOf(win.code);
    if (par !== null) await storedProgress.set(afterRating(storedProgress.value, win, par));
  }
}

import { at, range } from '../../renderer/core/lists';
import { checkWorld } from '../../renderer/games/jewel-thief/checker/check';
import { recipeIn } from '../../renderer/games/jewel-thief/night-work/code';
import { GREAT_JOB } from '../../renderer/games/jewel-thief/night-work/content/grades';
import { draftOf, jobFor } from '../../renderer/games/jewel-thief/night-work/job';
import { worldFilesOf, worldOf } from '../../renderer/games/jewel-thief/night-work/job-world';
import type { Job } from '../../renderer/games/jewel-thief/night-work/schema';
import { winsByCaution, winsByWalking } from '../../renderer/games/jewel-thief/night-work/solver/habits';
import type { Situation } from '../../renderer/games/jewel-thief/rules/state';
import { Interpreter } from '../../renderer/games/jewel-thief/session/interpreter';
import { savesInMemory } from '../../renderer/games/jewel-thief/session/save-store';
import { type Command, readArguments, seedFrom, wholeNumber } from './command';

async function typed({ files }: Job, commands: string[]): Promise<Situation> {
  const interpreter = new Interpreter(worldOf(files), savesInMemory());
  for (const command of commands) await interpreter.submit(command);
  return interpreter.run.now;
}

const isWon = ({ state }: Situation): boolean => state.outcome === 'won';

/** What is true of one job, by the name under which it is counted. */
export async function findingsOn(job: Job, isChecked: boolean): Promise<Record<string, boolean>> {
  const { best, bestWithLoot } = job;
  const recipe = recipeIn(job.code);
  const draft = recipe && draftOf(recipe);
  const ends = [await typed(job, best.commands), await typed(job, bestWithLoot.commands)];
  const careless = best.commands
    .filter((line) => !/^(wait|hide|throw)/.test(line))
    .map((line) => line.replace(/^sneak/, 'go'));
  const report = isChecked ? await checkWorld(worldFilesOf(job.files)) : null;
  return {
    wonUnseen: ends.every((end) => isWon(end) && !end.has('seen:thief')) && at(ends, 0).state.clock === best.turns,
    wonByWalking: draft?.plans.some((plan) => winsByWalking(draft.start, plan)) ?? true,
    wonWithoutStealth: isWon(await typed(job, careless)),
    wonByCaution: draft?.plans.some((plan) => winsByCaution(draft.start, plan)) ?? true,
    ...(report && { withProblems: report.problems.length > 0, checkerWins: report.verdict === 'winnable' }),
  };
}

function spreadOf(figures: number[]): { median: number; most: number } {
  const sorted = figures.map(Math.round).sort((a, b) => a - b);
  return { median: at(sorted, Math.floor(sorted.length / 2)), most: at(sorted, sorted.length - 1) };
}

export const jobs: Command = {
  usage: 'jobs --grade G [--seeds N] [--seed N] [--check]',
  purpose:
    'Make many jobs, type their routes, try simple habits on them, and print the counts as JSON. --check runs the checker too.',
  async run(args) {
    const text = { type: 'string' } as const;
    const { values } = readArguments(jobs, args, 0, {
      grade: text,
      seeds: text,
      seed: text,
      check: { type: 'boolean' },
    });
    const grade = wholeNumber('--grade', values.grade, 1, GREAT_JOB);
    const seeds = wholeNumber('--seeds', values.seeds ?? '200', 1, 100_000);
    const [times, pars, counts]: [number[], number[], Record<string, number>] = [[], [], {}];
    for (const number of range(seeds)) {
      const began = performance.now();
      const job = jobFor({ seed: seedFrom(values.seed, 1) + number, grade });
      times.push(performance.now() - began);
      pars.push(job.best.turns);
      for (const [name, isSo] of Object.entries(await findingsOn(job, values.check ?? false)))
        counts[name] = (counts[name] ?? 0) + Number(isSo);
    }
    console.log(JSON.stringify({ grade, seeds, ...counts, par: spreadOf(pars), milliseconds: spreadOf(times) }));
  },
};

import { mkdir, readdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { recipeIn } from '../../renderer/games/jewel-thief/night-work/code';
import { TOP_GRADE } from '../../renderer/games/jewel-thief/night-work/content/grades';
import { jobFor, jobFrom } from '../../renderer/games/jewel-thief/night-work/job';
import { worldFilesOf } from '../../renderer/games/jewel-thief/night-work/job-world';
import type { Job } from '../../renderer/games/jewel-thief/night-work/schema';
import { NOT_A_CODE } from '../../renderer/games/jewel-thief/night-work/text/play';
import { Failure } from '../failure';
import { type Command, fromCaller, printable, readArguments, seedFrom, wholeNumber } from './command';

function jobCalled(code: string): Job {
  const recipe = recipeIn(code);
  const found = recipe && jobFrom(recipe);
  if (!found) throw new Failure(NOT_A_CODE);
  return found;
}

/** Writes over nothing: the folder may be somebody's own world. */
async function write({ files }: Job, folder: string): Promise<void> {
  try {
    await mkdir(folder, { recursive: true });
    if ((await readdir(folder)).length > 0) throw new Error('it is not empty');
    for (const { name, text } of Object.values(worldFilesOf(files).files))
      await writeFile(path.join(folder, name), text);
  } catch (error) {
    throw new Failure(
      printable(`The job cannot be written to ${folder}: ${(error as Error).message}. Name a new folder.`),
    );
  }
}

export const job: Command = {
  usage: `job (--seed N --grade <1-${TOP_GRADE}> | --code <code>) [--out <folder>]`,
  purpose:
    'Make a job of Night Work, and print its code, its par and a walkthrough as JSON. --out writes its world to a new folder.',
  async run(args) {
    const text = { type: 'string' } as const;
    const { values } = readArguments(job, args, 0, { seed: text, grade: text, code: text, out: text });
    if (values.code !== undefined && (values.seed ?? values.grade) !== undefined)
      throw new Failure('Give --code, or --seed and --grade, and not both.');
    const made =
      values.code === undefined
        ? jobFor({ seed: seedFrom(values.seed, 1), grade: wholeNumber('--grade', values.grade, 1, TOP_GRADE) })
        : jobCalled(values.code);
    if (values.out !== undefined) await write(made, fromCaller(values.out));
    const { code, grade, place, title, barriers, best, bestWithLoot } = made;
    const withLoot = { par: bestWithLoot.turns, walkthrough: bestWithLoot.commands };
    console.log(
      JSON.stringify({
        code,
        grade,
        place,
        title,
        ways: barriers,
        par: best.turns,
        walkthrough: best.commands,
        withLoot,
      }),
    );
  },
};

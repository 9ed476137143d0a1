import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { weekdayOf } from '../../../renderer/core/days';
import { range } from '../../../renderer/core/lists';
import { codeOf, placeOf, prizeOf, recipeIn } from '../../../renderer/games/jewel-thief/night-work/code';
import { GRADES } from '../../../renderer/games/jewel-thief/night-work/content/grades';
import { PLACE_IDS } from '../../../renderer/games/jewel-thief/night-work/content/place-ids';
import { recipeOn } from '../../../renderer/games/jewel-thief/night-work/days';
import { jobFor, jobFrom } from '../../../renderer/games/jewel-thief/night-work/job';
import { worldOf } from '../../../renderer/games/jewel-thief/night-work/job-world';
import { findingsOn } from '../../../scripts/cli/jobs';
import { projectFile } from '../../unit/renderer/games/jewel-thief/worlds';

// Players have shared these codes and played these days, so the file is added to and never changed.
const RELEASED = JSON.parse(readFileSync(projectFile('test', 'fixtures', 'released-jobs.json'), 'utf8'));
const digestOf = (text) => createHash('sha256').update(text).digest('hex').slice(0, 16);

// The `jobs` command does 200 of a grade.
test.each(PLACE_IDS.map((place, number) => [place, number + 1]))(
  'a %s of grade %i is sound, and needs its stealth',
  async (place, grade) => {
    const job = jobFor({ seed: 1, grade, place });
    expect(await findingsOn(job, true)).toMatchObject({
      wonUnseen: true,
      withProblems: false,
      wonByWalking: false,
      wonWithoutStealth: false,
      ...(grade >= 3 && { wonByCaution: false }),
    });
    const { rooms, guards, floors } = worldOf(job.files);
    const wanted = GRADES[grade - 1];
    const unlike = new Set([...rooms.values()].map(({ description }) => description));
    expect([unlike.size, guards.length, floors.size]).toEqual([wanted.rooms, wanted.guards, wanted.floors]);
    expect(new Set(job.barriers).size).toBe(Math.min(2, grade));
  },
);

test.each(Object.entries(RELEASED.codes))('%s is still the same world, and can still be won', (code, fingerprint) => {
  expect(digestOf(JSON.stringify(jobFrom(recipeIn(code)).files))).toBe(fingerprint);
});

test('every day still has its job, and a run of 420 has no prize twice on one weekday', () => {
  const recipes = range(420).map(recipeOn);
  expect(digestOf(recipes.map(codeOf).join())).toBe(RELEASED.days);
  expect(new Set(recipes.map((recipe, day) => [placeOf(recipe), prizeOf(recipe), weekdayOf(day)].join())).size).toBe(
    420,
  );
  expect(recipes.filter(({ grade }, day) => grade === [2, 2, 3, 3, 4, 4, 5][weekdayOf(day)])).toHaveLength(420);
});

test.each(range(14).map((place) => place * 29))('the job of day %i is still won unseen', async (day) => {
  expect(await findingsOn(jobFrom(recipeOn(day)), false)).toMatchObject({ wonUnseen: true, wonByWalking: false });
});

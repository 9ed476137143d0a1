import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { recipeIn } from '../../../renderer/games/jewel-thief/night-work/code';
import { GRADES } from '../../../renderer/games/jewel-thief/night-work/content/grades';
import { PLACE_IDS } from '../../../renderer/games/jewel-thief/night-work/content/place-ids';
import { orderOn } from '../../../renderer/games/jewel-thief/night-work/days';
import { jobFor, jobFrom } from '../../../renderer/games/jewel-thief/night-work/job';
import { worldOf } from '../../../renderer/games/jewel-thief/night-work/job-world';
import { findingsOn } from '../../../scripts/cli/jobs';
import { projectFile } from '../../unit/renderer/games/jewel-thief/worlds';

// Players have shared these codes and played these days, so the file is added to and never changed.
const RELEASED = JSON.parse(readFileSync(projectFile('test', 'fixtures', 'released-jobs.json'), 'utf8'));
const fingerprintOf = ({ files }) => createHash('sha256').update(JSON.stringify(files)).digest('hex').slice(0, 16);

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
  expect(fingerprintOf(jobFrom(recipeIn(code)))).toBe(fingerprint);
});

test.each(Object.entries(RELEASED.days))('day %s still has the job %s', (day, code) => {
  expect(jobFor(orderOn(Number(day))).code).toBe(code);
});

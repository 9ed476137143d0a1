import '../../../../support/page';
import { NIGHT_WORK } from '../../../../../../renderer/games/jewel-thief/contract';
import { storedNightWork } from '../../../../../../renderer/games/jewel-thief/documents';
import { newCareer } from '../../../../../../renderer/games/jewel-thief/night-work/career';
import { careerJob } from '../../../../../../renderer/games/jewel-thief/night-work/hosting';
import { jobFor } from '../../../../../../renderer/games/jewel-thief/night-work/job';
import { attemptAt } from '../../../../../../renderer/games/jewel-thief/night-work/session';
import { Host } from '../../../../../../renderer/platform/host';
import { settled, writesOf } from '../../../../support/page';

jest.mock('../../../../../../renderer/platform/sound', () => ({ playSound: () => {}, delayed: () => [], SOUNDS: {} }));
jest.mock('../../../../../../renderer/games/jewel-thief/sounds', () => ({ soundOf: () => [] }));

test('a won job leaves the career and is paid in the same write, once', async () => {
  const job = jobFor({ seed: 2, grade: 1, place: 'museum' });
  await storedNightWork.change({ career: newCareer(1) });
  const host = Host.begin(careerJob, attemptAt(job));
  for (const line of [...job.best.commands, job.best.commands.at(-1)]) {
    host.send({ type: 'say', line });
    await settled();
  }
  const careers = writesOf(NIGHT_WORK.name).map(({ career }) => [career.attempt !== null, career.purse]);
  const afterTheStart = careers.slice(careers.findIndex(([isOnAJob]) => isOnAJob));
  expect(afterTheStart.filter(([isOnAJob, purse]) => !isOnAJob || purse > 0)).toEqual([
    [false, host.value.result.takings],
  ]);
});

import { NIGHT_WORK } from '../../../../../../renderer/games/jewel-thief/contract';
import { adviceFor } from '../../../../../../renderer/games/jewel-thief/night-work/advice';
import {
  afterNight,
  isOver,
  NIGHTS,
  newCareer,
  ordersFor,
  traded,
  withoutItsJob,
  withWin,
} from '../../../../../../renderer/games/jewel-thief/night-work/career';
import { recipeIn } from '../../../../../../renderer/games/jewel-thief/night-work/code';
import { TOOL_IDS } from '../../../../../../renderer/games/jewel-thief/night-work/content/tools';
import { jobTrophiesIn } from '../../../../../../renderer/games/jewel-thief/night-work/content/trophies';
import { jobFor, jobFrom } from '../../../../../../renderer/games/jewel-thief/night-work/job';
import { floorsAt, statesAlong } from '../../../../../../renderer/games/jewel-thief/night-work/replay';
import { attemptAt, JobSession } from '../../../../../../renderer/games/jewel-thief/night-work/session';
import { LESSONS } from '../../../../../../renderer/games/jewel-thief/night-work/text/play';
import { pursuers } from '../../../../../../renderer/games/jewel-thief/rules/guards/chase';
import { snapshotOf } from '../../../../../../renderer/games/jewel-thief/rules/saves/snapshots';
import { isDark } from '../../../../../../renderer/games/jewel-thief/rules/sight';
import { playOf } from '../../../../../../renderer/games/jewel-thief/screens/play/orders';

const job = jobFor({ seed: 2, grade: 1, place: 'museum' });
const [quick, rich] = [job.best.commands, job.bestWithLoot.commands];
const careless = quick.filter((line) => !/^(wait|hide)/.test(line)).map((line) => line.replace(/^sneak/, 'go'));

async function say(session, ...lines) {
  for (const line of lines) await session.send({ type: 'say', line });
  return session;
}
const played = (...lines) => say(new JobSession(attemptAt(job)), ...lines);
const reopened = (session) => {
  const { format, initial } = NIGHT_WORK;
  return new JobSession(format.decode(format.encode({ ...initial, single: session.snapshot })).value.single);
};

async function untilSeen() {
  const session = await played();
  for (const line of careless) if (!session.state.conduct.wasSeen) await say(session, line);
  expect(session.state.conduct.wasSeen).toBe(true);
  return session;
}

test('a replay shows loot until the turn that it is taken, and a lock until it is opened', async () => {
  const { now, states } = (await played(...rich)).state;
  const rooms = (along, turn) =>
    floorsAt(now.world, along, job.bestWithLoot.trail, turn).flatMap((floor) => floor.rooms);
  const loot = (...at) => rooms(...at).flatMap(({ contents }) => contents.filter((text) => text.startsWith('◆')));
  const locks = (...at) => rooms(...at).flatMap(({ doors }) => doors.filter(({ barrier }) => barrier === 'locked'));
  const taken = job.bestWithLoot.trail[rich.findLastIndex((line) => line.startsWith('pickup')) + 1].clock;
  for (const along of [states, statesAlong(now.world, rich)]) {
    expect([0, taken - 1, taken].map((turn) => loot(along, turn).length)).toEqual([2, 1, 0]);
    expect([0, now.state.clock].map((turn) => locks(along, turn).length)).toEqual([1, 0]);
  }
  const resumedAtTheEnd = states.slice(-1);
  expect([0, taken].map((turn) => loot(resumedAtTheEnd, turn).length)).toEqual([2, 0]);
});

test('all the loot within its own par earns every star, across a restart of the app', async () => {
  const session = await say(reopened(await played(...rich.slice(0, 5))), ...rich.slice(5));
  expect(session.state.result).toMatchObject({ stars: { unseen: true, loot: true, par: true }, takings: 63 });
  expect(session.state.conduct.trail).toEqual(job.bestWithLoot.trail);
  expect(session.snapshot).toBeNull();
  expect(await session.send({ type: 'say', line: 'undo' })).toEqual([]);
});

test('undo takes back neither the time nor a sighting, and a restart takes back both', async () => {
  const slow = await played('wait', 'undo', ...rich);
  expect([slow.state.result.stars, slow.state.conduct.trail]).toEqual([
    { unseen: true, loot: true, par: false },
    job.bestWithLoot.trail,
  ]);

  const seen = await say(await untilSeen(), ...careless.map(() => 'undo'), ...rich);
  expect(seen.state.result).toMatchObject({ stars: { unseen: false }, takings: 25 });

  const restarted = await say(reopened(await untilSeen()), 'restart');
  expect(restarted.state.conduct).toMatchObject({ turns: 0, wasSeen: false });
  expect((await say(restarted, 'undo')).state.conduct.wasSeen).toBe(true);
});

test('hints alone win the job, and forfeit par for good', async () => {
  const session = await played('wait');
  for (let asked = 0; asked < 15 && !session.state.result; asked++) {
    const commands = adviceFor({ job, state: snapshotOf(session.state.now.state) });
    await session.send({ type: 'advised', commands });
    await say(session, ...commands);
  }
  expect(session.state.result.stars).toMatchObject({ unseen: true, par: false });
  expect((await played('hint', 'restart', ...quick)).state.result.stars.par).toBe(false);
});

test('each turn on a line with a restart is charged to the try that it was played in', async () => {
  expect((await played('wait. restart')).state.conduct.turns).toBe(0);
  expect((await played('wait. restart', 'undo')).state.conduct.turns).toBe(1);
  expect((await played('restart. hint. undo')).state.hadAHint).toBe(true);
});

test('a career remembers a hint on a job that was given up', async () => {
  const hintedAfter = async (line) => withoutItsJob({ ...newCareer(1), attempt: (await played(line)).snapshot }).hinted;
  expect([await hintedAfter('hint'), await hintedAfter('wait')]).toEqual([[job.code], []]);
});

test('a job that is won again counts once, with its better result', async () => {
  const [plain, perfect] = [(await played(...quick)).state.result, (await played(...rich)).state.result];
  const { recent, wins } = [plain, perfect, perfect, plain].reduce(withWin, NIGHT_WORK.initial);
  expect([recent, wins]).toEqual([[perfect], { 1: { jobs: 1, perfect: 1 } }]);
});

test('a latched door can be shut on a pursuer', async () => {
  const session = await say(new JobSession(attemptAt(jobFrom(recipeIn('NM5S8-QGP1Y')))), 'east', 'wait', 'flee east');
  expect(pursuers(session.state.now)).toHaveLength(2);
  expect(pursuers((await say(session, 'close door')).state.now)).toEqual([]);
});

test('a lever’s button says what pulling it would come to', async () => {
  const dark = jobFor({ seed: 4, grade: 3, place: 'hotel', barrier: 'darkness' });
  const route = dark.best.commands;
  const toTheLever = route.slice(0, route.indexOf('pull fuse handle'));
  const { deeds } = playOf((await say(new JobSession(attemptAt(dark)), ...toTheLever)).state);
  expect(deeds.find(({ command }) => command === 'pull fuse handle').preview.text).toMatch(/^Pull Fuse Handle: /);
});

test('a job says that it has no saves', async () => {
  expect((await played('save mine')).state.transcript.at(-1).text).toContain('has no saves');
});

describe('tools', () => {
  const equipped = () => new JobSession(attemptAt(jobFrom(recipeIn(job.code), [...TOOL_IDS])));

  test('smoke darkens the place for a while, and the mouse goes off after its turns', async () => {
    const session = await say(equipped(), 'use smoke ball');
    expect([isDark(session.state.now), session.state.now.held('SMOKE')]).toEqual([true, 0]);
    expect(isDark((await say(session, 'wait 4')).state.now)).toBe(false);
    await say(session, 'use mouse', 'wait 4');
    expect(session.state.transcript.map(({ text }) => text)).toContainEqual(
      expect.stringContaining('falls downstairs'),
    );
  });

  test('lockpicks stand in for the key, and only what is unused comes home', async () => {
    const session = await say(equipped(), ...quick.map((line) => (line.startsWith('use ') ? 'use lockpicks' : line)));
    const { result, now } = session.state;
    const { career } = afterNight(
      { ...NIGHT_WORK.initial, career: { ...newCareer(1), tools: [...TOOL_IDS] } },
      result,
      now,
    );
    expect([career.purse, career.tools]).toEqual([result.takings, ['marbles', 'mouse', 'smoke', 'lantern']]);
  });

  test('they are sold from their grade on, to those who can pay, and bought back at cost', () => {
    const onNight = (night, purse) => ({ ...newCareer(1), purse, results: NIGHTS.slice(0, night) });
    const bought = traded(onNight(2, 100), 'smoke');
    expect([bought.purse, bought.tools, traded(bought, 'smoke')]).toEqual([40, ['smoke'], onNight(2, 100)]);
    const refused = [traded(onNight(0, 100), 'smoke'), traded(onNight(2, 59), 'smoke')];
    expect(refused.map(({ tools }) => tools)).toEqual([[], []]);
  });
});

test('a career teaches each barrier in turn, offers three places a night, and ends in the records', async () => {
  const { result, now } = (await played(...rich)).state;
  let work = { ...NIGHT_WORK.initial, career: newCareer(7) };
  const [taught, prizes] = [[], []];
  while (!isOver(work.career)) {
    const orders = ordersFor(work.career);
    expect(new Set([...orders.map(({ place }) => place), work.career.results.at(-1)?.place]).size).toBe(4);
    if (orders[0].grade < 6) prizes.push(...orders.map(({ place, prize }) => `${place} ${prize}`));
    taught.push(...new Set(orders.flatMap(({ barrier }) => barrier ?? [])));
    work = afterNight(work, { ...result, code: `${orders[0].seed}`, grade: orders[0].grade }, now);
  }
  expect(taught).toEqual(['key', 'sentry', 'darkness', 'disguise', 'timed']);
  expect([new Set(prizes).size, LESSONS.length]).toEqual([30, NIGHTS.length]);
  expect(work.pastCareers).toEqual([{ stars: 33, fortune: 11 * 63 }]);
  expect(jobTrophiesIn(work).map(({ id }) => id)).toEqual(['skeleton-key', 'blueprint', 'emerald']);
});

import '../../support/page';
import { History } from '../../../../renderer/core/history';
import { award } from '../../../../renderer/platform/hoard';
import { HostedMode } from '../../../../renderer/platform/hosted-mode';
import { playSound } from '../../../../renderer/platform/sound';
import { Stored } from '../../../../renderer/platform/stored';
import { settled } from '../../support/page';

jest.mock('../../../../renderer/platform/sound', () => ({ playSound: jest.fn() }));
jest.mock('../../../../renderer/platform/hoard', () => ({ award: jest.fn() }));

const STEP = { type: 'step' };

/** Steps down to nought. */
const countdown = {
  start: (left) => ({ left }),
  turnOf: ({ left }) => (left > 0 ? 'player' : null),
  movesOf: ({ left }) => (left > 0 ? [STEP] : []),
  moveText: ({ type }) => type,
  play: ({ left }) => ({ state: { left: left - 1 }, events: ['stepped'] }),
  outcomeFor: ({ left }) => (left > 0 ? 'playing' : 'won'),
  snapshotOf: ({ present }) => present,
  restore: (state) => History.of(state),
};

/** Its game and its records share a document, as they do in every game. */
function hostedWith(game, options = {}) {
  const written = [];
  const write = async (value) => {
    written.push(value);
    return { problem: null };
  };
  const stored = new Stored({ game, ends: [] }, { write });
  const hosted = new HostedMode({
    mode: countdown,
    slot: stored.field('game'),
    noun: 'count',
    standingOf: ({ left }) => `${left} to go.`,
    record: ({ left }) => stored.change({ ends: [...stored.value.ends, left] }),
    ...options,
  });
  return { hosted, written };
}

beforeEach(() => jest.clearAllMocks());

test('a game is stored as it begins and after each move, and resumes from there', async () => {
  const { hosted, written } = hostedWith(null);
  expect([hosted.resume(), hosted.standing]).toEqual([null, null]);
  const host = hosted.begin(3);
  await settled();
  host.send(STEP);
  await host.stored;
  expect(written).toEqual([
    { game: { left: 3 }, ends: [] },
    { game: { left: 2 }, ends: [] },
  ]);
  expect([hosted.resume().value.left, hosted.open(9).value.left, hosted.standing]).toEqual([2, 2, '2 to go.']);
});

test('a game that is only opened is not stored', async () => {
  const { hosted, written } = hostedWith(null);
  const { left } = hosted.open(9).value;
  await settled();
  expect([left, written]).toEqual([9, []]);
});

test('an end is recorded once, in the write that clears the slot', async () => {
  const { hosted, written } = hostedWith({ left: 1 }, { recordsGivingUp: true });
  const host = hosted.resume();
  for (const ended of [host, host, hosted.review({ left: 0 })]) {
    ended.send(STEP);
    await settled();
  }
  expect(written).toEqual([{ game: null, ends: [0] }]);
  hosted.begin(3);
  await settled();
  expect(written.slice(1)).toEqual([{ game: { left: 3 }, ends: [0] }]);
});

test.each([
  ['is recorded once, as it stood, where the mode asks for that', true, [2]],
  ['is otherwise forgotten', false, []],
])('a game that is given up %s', async (_, recordsGivingUp, ends) => {
  const { hosted, written } = hostedWith({ left: 2 }, { recordsGivingUp });
  hosted.begin(5);
  await settled();
  expect(written).toEqual([{ game: { left: 5 }, ends }]);
});

test('what a move brings about earns its trophies and makes its sounds', () => {
  const { hosted } = hostedWith(
    { left: 1 },
    {
      trophiesFor: (event, { left }) => [`${event} to ${left}`],
      soundOf: (event) => [`sound of ${event}`],
    },
  );
  hosted.resume().send(STEP);
  expect([award.mock.calls, playSound.mock.calls]).toEqual([[[['stepped to 0']]], [[['sound of stepped']]]]);
});

test('a variant changes only what it names, and leaves the original as it was', async () => {
  const [{ hosted, written }, record] = [hostedWith(null), jest.fn()];
  for (const each of [hosted.with({ record }), hosted]) {
    each.begin(1).send(STEP);
    await settled();
  }
  expect(record).toHaveBeenCalledTimes(1);
  expect(written).toEqual([
    { game: null, ends: [] },
    { game: null, ends: [0] },
  ]);
});

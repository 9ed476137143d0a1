import '../../support/page';
import { award } from '../../../../renderer/platform/hoard';
import { Host } from '../../../../renderer/platform/host';
import { playSound } from '../../../../renderer/platform/sound';
import { toasts } from '../../../../renderer/platform/toasts';
import { settled } from '../../support/page';

jest.mock('../../../../renderer/platform/sound', () => ({ playSound: jest.fn() }));
jest.mock('../../../../renderer/platform/hoard', () => ({ award: jest.fn() }));

/** Adds what it is sent, and ends at ten. It refuses a zero, and waits for a promise. */
function counter({ total }) {
  const session = {
    state: { total },
    snapshot: { total },
    send(amount) {
      if (amount instanceof Promise) return amount.then(session.send);
      if (amount === 0) return [];
      session.state = { total: session.state.total + amount };
      session.snapshot = session.state.total < 10 ? session.state : null;
      return session.snapshot ? [amount] : [amount, 'ended'];
    },
  };
  return session;
}

function hostingOf(inProgress = null) {
  const slot = {
    value: inProgress,
    writes: [],
    async set(value) {
      slot.value = value;
      slot.writes.push(value);
    },
  };
  return {
    slot,
    restore: counter,
    record: jest.fn(),
    trophiesFor: (event) => (event === 'ended' ? ['cup'] : []),
    soundOf: (event) => [`sound of ${event}`],
  };
}

beforeEach(() => jest.clearAllMocks());

test('a game that is begun is stored at once, in place of the one in progress', () => {
  const hosting = hostingOf({ total: 5 });
  expect([Host.begin(hosting, { total: 1 }).value, hosting.slot.writes]).toEqual([{ total: 1 }, [{ total: 1 }]]);
});

test('only a game in progress can be resumed', () => {
  expect([Host.resume(hostingOf({ total: 5 })).value, Host.resume(hostingOf())]).toEqual([{ total: 5 }, null]);
});

test('a game that is opened is stored only after its first move', () => {
  const hosting = hostingOf();
  const host = Host.open(hosting, { total: 0 });
  expect(hosting.slot.writes).toEqual([]);
  host.send(2);
  expect(hosting.slot.writes).toEqual([{ total: 2 }]);
});

test('a review leaves the game in progress alone', () => {
  const hosting = hostingOf({ total: 5 });
  expect([Host.open(hosting, { total: 10 }).value, hosting.slot.writes]).toEqual([{ total: 10 }, []]);
});

test('what happens goes at once to the slot, the records, the hoard, the speakers and the screen', () => {
  const [hosting, heard] = [hostingOf({ total: 7 }), []];
  const host = Host.resume(hosting);
  host.subscribe(() => heard.push('drawn'));
  host.listen((event) => heard.push([event, host.value.total]));
  host.send(3);
  expect(hosting.slot.writes).toEqual([null]);
  expect(hosting.record.mock.calls).toEqual([
    [3, { total: 10 }],
    ['ended', { total: 10 }],
  ]);
  expect(award.mock.calls).toEqual([[['cup']]]);
  expect(playSound.mock.calls).toEqual([[['sound of 3', 'sound of ended']]]);
  expect(heard).toEqual(['drawn', [3, 10], ['ended', 10]]);
});

test('a refused intent stores nothing and tells nobody, and a listener can stop', () => {
  const [hosting, heard] = [hostingOf({ total: 0 }), []];
  const host = Host.resume(hosting);
  const stop = host.listen((event) => heard.push(event));
  for (const amount of [1, 0]) host.send(amount);
  stop();
  host.send(2);
  expect([heard, hosting.slot.writes]).toEqual([[1], [{ total: 1 }, { total: 3 }]]);
});

test.each(['slot', 'records', 'hoard'])('`stored` waits for the %s', async (part) => {
  const [hosting, done] = [hostingOf({ total: 0 }), jest.fn()];
  let finish = null;
  const writer = { slot: jest.spyOn(hosting.slot, 'set'), records: hosting.record, hoard: award }[part];
  writer.mockReturnValueOnce(
    new Promise((resolve) => {
      finish = resolve;
    }),
  );
  const host = Host.resume(hosting);
  host.send(1);
  host.stored.then(done);
  await settled();
  expect(done).toHaveBeenCalledTimes(0);
  finish();
  await settled();
  expect(done).toHaveBeenCalledTimes(1);
});

test('intents that are sent while the session is at work wait their turn, in order', async () => {
  const hosting = hostingOf({ total: 0 });
  const host = Host.resume(hosting);
  for (const amount of [Promise.resolve(1), Promise.resolve(2), 4]) host.send(amount);
  expect(host.value).toEqual({ total: 0 });
  await settled();
  expect(hosting.slot.writes).toEqual([{ total: 1 }, { total: 3 }, { total: 7 }]);
});

test('work that fails is reported, and the intents behind it are still played', async () => {
  const host = Host.resume(hostingOf({ total: 0 }));
  for (const amount of [Promise.reject(new Error('no answer')), 2]) host.send(amount);
  await settled();
  expect(toasts.value).toMatchObject([{ tone: 'warning', text: expect.stringContaining('could not be done') }]);
  expect(host.value).toEqual({ total: 2 });
});

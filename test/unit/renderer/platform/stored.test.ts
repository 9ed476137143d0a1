import '../../support/page';
import { entryOf, Stored } from '../../../../renderer/platform/stored';
import { toasts } from '../../../../renderer/platform/toasts';
import { closePage, settled } from '../../support/page';

const INITIAL = { lives: 3, days: {} };

function storedOn({ value = null, problem = null } = {}) {
  const written = [];
  const stored = new Stored(INITIAL, {
    read: async () => ({ value, problem }),
    async write(latest) {
      written.push(latest);
      return { problem };
    },
  });
  return { stored, written };
}

beforeEach(() => {
  toasts.value = [];
});

test.each([
  ['takes what the file holds', { value: { lives: 1 } }, { lives: 1 }, []],
  ['keeps the initial value when there is no file', {}, INITIAL, []],
  ['says when the file cannot be read', { problem: 'locked' }, INITIAL, ['locked']],
])('loading %s, and writes nothing', async (_, file, value, warnings) => {
  const { stored, written } = storedOn(file);
  await stored.load();
  await settled();
  closePage();
  expect([stored.value, toasts.value.map(({ text }) => text), written]).toEqual([value, warnings, []]);
});

test('a change is seen at once, and its promise waits for the write', async () => {
  const [{ stored, written }, seen] = [storedOn(), []];
  stored.subscribe(() => seen.push(stored.value.lives));
  const kept = stored.change({ lives: 2 });
  expect([seen, written]).toEqual([[2], []]);
  await kept;
  expect(written).toEqual([{ lives: 2, days: {} }]);
});

test('setting the value that it already has writes nothing', async () => {
  const { stored, written } = storedOn();
  await stored.set(stored.value);
  expect(written).toEqual([]);
});

test('play goes on from memory when the disk fails', async () => {
  const { stored } = storedOn({ problem: 'full' });
  await stored.change({ lives: 2 });
  expect([stored.value.lives, toasts.value]).toMatchObject([2, [{ text: 'full', tone: 'warning' }]]);
});

test('a lazy change goes with the next write, or as the page closes', async () => {
  const { stored, written } = storedOn();
  stored.setLazily({ lives: 2, days: {} });
  await settled();
  expect([stored.value.lives, written]).toEqual([2, []]);
  await stored.change({ days: { 1: 'won' } });
  stored.setLazily({ lives: 1, days: {} });
  closePage();
  expect(written).toEqual([
    { lives: 2, days: { 1: 'won' } },
    { lives: 1, days: {} },
  ]);
});

test('fields that are set at one stroke land in one write', async () => {
  const { stored, written } = storedOn();
  const [lives, days] = [stored.field('lives'), stored.field('days')];
  await Promise.all([lives.set(0), days.set({ 1: 'lost' })]);
  expect([lives.value, written]).toEqual([0, [{ lives: 0, days: { 1: 'lost' } }]]);
});

test('an entry is null until it is set, and is left out when it is null again', async () => {
  const { stored, written } = storedOn();
  const [first, second] = [1, 2].map((day) => entryOf(stored.field('days'), day));
  expect(first.value).toBeNull();
  await Promise.all([first.set('won'), second.set('lost')]);
  await first.set(null);
  expect([first.value, second.value]).toEqual([null, 'lost']);
  expect(written.map(({ days }) => days)).toStrictEqual([{ 1: 'won', 2: 'lost' }, { 2: 'lost' }]);
});

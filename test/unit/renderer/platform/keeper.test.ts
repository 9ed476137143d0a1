import '../../support/page';
import { Keeper } from '../../../../renderer/platform/keeper';
import { toasts } from '../../../../renderer/platform/toasts';
import { closePage, requests, settled } from '../../support/page';

/** A keeper of `file.value`, whose disk finishes a write only when it is told to. */
function slowFile() {
  const file = { value: 0, writes: [] };
  file.keeper = new Keeper(() => new Promise((finish, fail) => file.writes.push({ value: file.value, finish, fail })));
  file.change = (value) => {
    file.value = value;
    return file.keeper.keep();
  };
  file.finish = (problem = null) => {
    file.writes.at(-1).finish({ problem });
    return settled();
  };
  file.written = () => file.writes.map(({ value }) => value);
  return file;
}

beforeEach(() => {
  toasts.value = [];
});

test('changes made at one stroke share a write', async () => {
  const file = slowFile();
  for (const value of [1, 2, 3]) file.change(value);
  await settled();
  await file.finish();
  expect(file.written()).toEqual([3]);
});

test('changes made during a write wait for it, share the next, and are kept only once that has ended', async () => {
  const [file, kept] = [slowFile(), []];
  for (const value of [1, 2, 3]) {
    file.change(value).then(() => kept.push(value));
    await settled();
  }
  expect([file.written(), kept]).toEqual([[1], []]);
  await file.finish();
  expect([file.written(), kept]).toEqual([[1, 3], [1]]);
  await file.finish();
  expect([file.written(), kept]).toEqual([
    [1, 3],
    [1, 2, 3],
  ]);
});

test('a change that is still waiting is written as the page closes', async () => {
  const file = slowFile();
  file.change(1);
  await settled();
  file.change(2);
  closePage();
  expect(file.written()).toEqual([1, 2]);
});

test('a change that has been written is not written again as the page closes', async () => {
  const file = slowFile();
  file.change(1);
  await settled();
  closePage();
  expect(file.written()).toEqual([1]);
});

test('a problem is told once, and again only after another or after a good write', async () => {
  const [file, told] = [slowFile(), []];
  for (const problem of ['full', 'full', 'locked', null, 'locked']) {
    toasts.value = [];
    file.change(1);
    await settled();
    await file.finish(problem);
    told.push(toasts.value.map(({ text }) => text));
  }
  expect(told).toEqual([['full'], [], ['locked'], [], ['locked']]);
});

test('a write that throws is reported and logged, and the next change is still written', async () => {
  const file = slowFile();
  const kept = file.change(1);
  await settled();
  file.writes[0].fail(new Error('no answer'));
  await kept;
  expect(toasts.value).toMatchObject([{ tone: 'warning', text: expect.stringContaining('could not be stored') }]);
  expect(requests).toEqual([['logError', expect.stringContaining('no answer')]]);
  file.change(2);
  await settled();
  expect(file.written()).toEqual([1, 2]);
});

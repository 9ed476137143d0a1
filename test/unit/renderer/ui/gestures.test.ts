import { range } from '../../../../renderer/core/lists';
import { Gestures } from '../../../../renderer/ui/input/gestures';

const control = (identity, use = 'once', appearedAt = 0) => ({ identity, use, appearedAt });
const [HINT, BOARD, ROLL] = [control('hint', 'plays'), control('board', 'repeats'), control('roll', 'repeats')];

const ENTER = { device: 'keyboard', button: 'Enter' };
const ESCAPE = { device: 'keyboard', button: 'Escape' };

/** Each step is a press, as its time, its control and how it differs from a click, or else something to do. */
function admitted(...steps) {
  const gestures = new Gestures();
  return steps.flatMap((step) =>
    typeof step === 'function'
      ? (step(gestures) ?? [])
      : gestures.admits({ device: 'mouse', button: 'main', at: 1000 + step[0], control: step[1], ...step[2] }),
  );
}
const move = (gestures) => gestures.moveOn();
const aim = (gestures) => gestures.aimAfresh();
const wayOut = (at, follows) => (gestures) => gestures.admitsWayOut({ ...ESCAPE, at: 1000 + at, follows });
const steadily = (count, from, gap, ...press) => range(count).map((place) => [from + place * gap, ...press]);

test('a double press acts once, on the same control or on whatever has come under it', () => {
  expect(admitted([0, HINT], [150, HINT], [700, HINT])).toEqual([true, false, true]);
  expect(admitted([0, control('easy')], [300, BOARD], [750, BOARD])).toEqual([true, false, true]);
});

test.each([100, 240, 440])('a triple press with gaps of %i ms acts once', (gap) => {
  expect(admitted([0, control('easy')], ...steadily(2, gap, gap, BOARD))).toEqual([true, false, false]);
  expect(admitted([0, control('easy')], [gap, null], [2 * gap, BOARD])).toEqual([true, true, false]);
  expect(admitted(...steadily(3, 0, gap, HINT, ENTER))).toEqual([true, false, false]);
});

test('a hand that goes on pressing for a second means it', () => {
  const clicks = steadily(6, 300, 300, BOARD, { follows: 'click' });
  expect(admitted([0, control('easy')], ...clicks)).toEqual([true, false, false, false, true, true, true]);
});

test('a slow double-click that the system knows for one, or a held key, acts once too', () => {
  expect(admitted([0, control('easy')], [800, BOARD, { follows: 'click' }])).toEqual([true, false]);
  expect(admitted([0, control('easy'), ENTER], [9000, BOARD, { ...ENTER, follows: 'hold' }])).toEqual([true, false]);
});

test('fast play is never slowed', () => {
  expect(admitted([0, ROLL], [40, ROLL, { follows: 'click' }], [80, ROLL], [120, ROLL])).not.toContain(false);
  expect(admitted([0, control('easy')], aim, [90, BOARD], [130, BOARD])).not.toContain(false);
  expect(admitted([0, ROLL, ENTER], [500, ROLL, { ...ENTER, follows: 'hold' }])).not.toContain(false);
  expect(admitted([0, HINT], [500, control('next turn', 'plays', 1400)])).not.toContain(false);
});

test('a result waits for a playing hand to rest, whatever it presses', () => {
  const next = control('next board', 'once', 1200);
  expect(
    admitted([0, BOARD], move, [500, next], [1100, BOARD], [1700, next], [2300, null], [2900, next], [3700, next]),
  ).toEqual([true, false, true, false, true, false, true]);
});

describe('a result that is pressed every 600 ms', () => {
  const presses = (...how) => steadily(12, 300, 600, control('continue', 'once', 1100), ...how);
  const firstToAct = (...steps) => admitted(...steps).indexOf(true, 1);

  test('acts as soon as it has been seen, if the hand has left the keys for the mouse or aimed afresh', () => {
    expect(firstToAct([0, BOARD, ENTER], ...presses())).toBe(2);
    expect(firstToAct([0, BOARD], aim, ...presses())).toBe(2);
  });

  test('acts after five seconds, if the hand that played never rests', () => {
    expect(firstToAct([0, BOARD], ...presses())).toBe(9);
    expect(firstToAct([0, BOARD, ENTER], aim, ...presses({ ...ENTER, button: 'Space' }))).toBe(9);
  });
});

test('Escape acts once when doubled or held, wherever the pointer goes, and at once in the midst of play', () => {
  expect(admitted(wayOut(0), aim, wayOut(200), wayOut(700), wayOut(3000, 'hold'))).toEqual([true, false, true, false]);
  expect(admitted([0, BOARD, ENTER], wayOut(50), [100, control('leave', 'once', 1060)])).not.toContain(false);
});

test('the rest of a gesture that began on another page is ignored', () => {
  const door = control('door');
  const reloaded = (gestures) => gestures.begunElsewhere(1000, null);
  const mapClosed = (gestures) => gestures.begunElsewhere(1000, ESCAPE);
  expect(admitted(reloaded, [400, door], [900, door])).toEqual([false, true]);
  expect(admitted(reloaded, [400, door, ENTER])).toEqual([false]);
  expect(admitted(reloaded, aim, [400, door])).toEqual([true]);
  expect(admitted([2000, door, { ...ENTER, follows: 'hold' }])).toEqual([false]);
  expect(admitted(mapClosed, wayOut(200), [250, door, ENTER])).toEqual([false, true]);
});

test('a result that comes as a pause in play ends is not pressed before it has been seen', () => {
  const next = control('next board', 'once', 6000);
  expect(admitted([0, BOARD], [5100, next], [5900, next])).toEqual([true, false, true]);
});

test('what was there before play began, or was asked for, is pressed at once', () => {
  expect(admitted([0, BOARD], move, [100, control('pause')])).toEqual([true, true]);
  expect(
    admitted([0, BOARD], move, (gestures) => gestures.stopPlaying(), [200, control('leave', 'once', 1100)]),
  ).toEqual([true, true]);
});

describe('keys that answer one question and meet the next', () => {
  const key = (button) => ({ device: 'keyboard', button });
  /** The second control appears 20 ms after the first press. */
  const secondActs = (use, gap, [first, second]) =>
    admitted([0, control('first', use), key(first)], [gap, control('second', use, 1020), key(second)])[1];

  test.each([
    ['a doubled key', 140, ['Numpad1', 'Numpad1'], false],
    ['a slowly doubled key', 300, ['Digit1', 'Digit1'], false],
    ['a brushed key', 60, ['Digit1', 'Digit2'], false],
    ['another key, too soon to have read', 300, ['Digit1', 'Digit2'], false],
    ['another key, after a look', 500, ['Digit1', 'Digit2'], true],
  ])('at a choice that must be read, %s after %i ms', (_, gap, keys, acts) => {
    expect(secondActs('once', gap, keys)).toBe(acts);
  });

  test.each([
    ['a doubled key', 140, ['Digit1', 'Digit1'], false],
    ['a brushed key', 60, ['Digit1', 'Digit2'], false],
    ['the same key again', 300, ['Digit1', 'Digit1'], true],
    ['a practised hand’s next key', 120, ['Digit1', 'Digit2'], true],
  ])('in play, %s after %i ms', (_, gap, keys, acts) => {
    expect(secondActs('plays', gap, keys)).toBe(acts);
  });

  test('keys on what was there already are never slowed, and a slow double-click is still one click', () => {
    expect(
      admitted([0, control('die 1', 'plays'), key('Digit1')], [30, control('die 1', 'plays'), key('Digit2')]),
    ).toEqual([true, true]);
    expect(admitted([0, control('attack', 'plays')], [300, control('target', 'plays', 1020)])).toEqual([true, false]);
  });
});

describe.each([{}, ENTER])('a press for Skip makes no move', (by) => {
  const SKIP = control('skip', 'skips', 1020);
  const comesRound = (at) => (gestures) => gestures.turnComesRound(1000 + at);
  const turnAt = (at) => control('attack', 'plays', 1000 + at);

  test.each([400, 2800])('when the turn has only just come round, after a wait of %i ms', (wait) => {
    const presses = [100, 700].map((late) => [wait + late, turnAt(wait), by]);
    expect(admitted([0, HINT, by], aim, comesRound(wait), ...presses)).toEqual([true, false, true]);
  });

  test('when the others opened the game, or another key was pressed in the wait', () => {
    expect(admitted([0, control('begin'), by], comesRound(2800), [2900, turnAt(2800), by])).toEqual([true, false]);
    expect(admitted([0, HINT, by], move, comesRound(2800), [2900, turnAt(2800), by])).toEqual([true, false]);
  });

  test('when an impatient hand presses it three times', () => {
    const again = steadily(2, 950, 350, turnAt(650), by);
    expect(admitted([600, SKIP, by], comesRound(650), ...again, [2000, turnAt(650), by])).toEqual([
      true,
      false,
      false,
      true,
    ]);
  });
});

test('the key that made a move skips the replies as soon as it would answer the next question', () => {
  expect(admitted([0, HINT, ENTER], [300, control('skip', 'skips', 1020), ENTER])).toEqual([true, true]);
});

import { Gestures } from '../../../../renderer/ui/input/gestures';

const control = (identity, use = 'once', appearedAt = 0) => ({ identity, use, appearedAt });
const [HINT, BOARD, ROLL] = [control('hint', 'plays'), control('board', 'repeats'), control('roll', 'repeats')];

/** Each step is a press, as its time and control, or else something to do. Returns which presses were admitted. */
function admitted(...steps) {
  const gestures = new Gestures();
  return steps.flatMap((step) =>
    typeof step === 'function'
      ? (step(gestures) ?? [])
      : gestures.admits({ means: 'mouse', at: 1000 + step[0], control: step[1], isSequel: step[2] ?? false }),
  );
}
const move = (gestures) => gestures.moveOn();

test('a double press acts once, on the same control or on whatever has come under it', () => {
  expect(admitted([0, HINT], [150, HINT], [700, HINT])).toEqual([true, false, true]);
  expect(admitted([0, control('easy')], [300, BOARD], [500, BOARD])).toEqual([true, false, true]);
});

test('a slow double-click that the system knows for one, or a held key, acts once too', () => {
  expect(admitted([0, control('easy')], [800, BOARD, true])).toEqual([true, false]);
});

test('fast play is never slowed', () => {
  expect(admitted([0, ROLL], [40, ROLL, true], [80, ROLL], [120, ROLL])).not.toContain(false);
  expect(admitted([0, control('easy')], move, [90, BOARD], [130, BOARD])).not.toContain(false);
  expect(admitted([0, HINT], [500, control('next turn', 'plays', 1400)])).not.toContain(false);
});

test('a result waits for a playing hand to rest, wherever it presses and however long it goes on', () => {
  const next = control('next board', 'once', 1200);
  expect(
    admitted([0, BOARD], move, [500, next], [1100, BOARD], [1700, next], [2300, null], [2900, next], [3700, next]),
  ).toEqual([true, false, true, false, true, false, true]);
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

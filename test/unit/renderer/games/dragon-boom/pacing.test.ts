import { Pacing } from '../../../../../renderer/games/dragon-boom/common/scene/pacing';

const FRAME_MS = 1000 / 60;

/** A letter for each frame: `x` where it is drawn. */
const drawn = (pacing, from, count, isMoving = false) =>
  Array.from({ length: count }, (_, each) => (pacing.takesFrame((from + each) * FRAME_MS, isMoving) ? 'x' : '.')).join(
    '',
  );

test('a board at rest is drawn on every other frame, and one in motion on all', () => {
  const pacing = new Pacing();
  expect(drawn(pacing, 0, 6)).toBe('x.x.x.');
  expect(drawn(pacing, 6, 4, true)).toBe('xxxx');
});

test('a change is drawn at once, and so is the glide that follows it', () => {
  const pacing = new Pacing();
  expect(drawn(pacing, 0, 1)).toBe('x');
  pacing.noteChange(5);
  expect(drawn(pacing, 1, 10)).toBe('xxxxxx.x.x');
});

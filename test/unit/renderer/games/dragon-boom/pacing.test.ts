import { Pacing } from '../../../../../renderer/games/dragon-boom/common/scene/pacing';

const FRAME_MS = 1000 / 60;

/** A letter for each frame: `x` where it is drawn. */
const drawn = (pacing, from, count, motion = 'bobbing') =>
  Array.from({ length: count }, (_, each) => (pacing.takesFrame((from + each) * FRAME_MS, motion) ? 'x' : '.')).join(
    '',
  );

test('a board at rest is drawn on every other frame, and one in motion on all', () => {
  const pacing = new Pacing();
  expect(drawn(pacing, 0, 6)).toBe('x.x.x.');
  expect(drawn(pacing, 6, 4, 'moving')).toBe('xxxx');
});

test('a change is drawn at once, and so is the glide that follows it', () => {
  const pacing = new Pacing();
  expect(drawn(pacing, 0, 1)).toBe('x');
  pacing.noteChange(5);
  expect(drawn(pacing, 1, 10)).toBe('xxxxxxx.x.');
});

test('a still board is left alone, but a change is drawn however late its frame comes', () => {
  const pacing = new Pacing();
  expect(drawn(pacing, 0, 5, 'still')).toBe('x....');
  pacing.noteChange(5 * FRAME_MS);
  expect(drawn(pacing, 20, 3, 'still')).toBe('x..');
});

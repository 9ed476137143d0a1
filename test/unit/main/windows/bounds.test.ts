import { fitToDisplays } from '../../../../main/windows/bounds';

const primary = { x: 0, y: 0, width: 1920, height: 1040 };
const second = { x: -1280, y: 0, width: 1280, height: 720 };
const onSecond = { x: -1200, y: 50, width: 1100, height: 620 };

test('a window stays where it was left', () => {
  expect(fitToDisplays(onSecond, primary, [primary, second])).toEqual(onSecond);
});

test('a window from an unplugged display comes back into view', () => {
  expect(fitToDisplays(onSecond, primary, [primary])).toEqual({ ...onSecond, x: 0 });
});

test('a window larger than its display shrinks', () => {
  expect(fitToDisplays({ x: 40, y: 40, width: 3000, height: 2000 }, primary, [primary])).toEqual(primary);
});

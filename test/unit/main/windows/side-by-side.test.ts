import fc from 'fast-check';
import { fitToDisplays, overlap } from '../../../../main/windows/bounds';
import {
  belowOtherTitles,
  coveredWidth,
  makingRoom,
  mapBeside,
  takingRoomBack,
} from '../../../../main/windows/side-by-side';

const between = (min, max) => fc.integer({ min, max });
const anyArea = fc.record({
  x: between(-2000, 2000),
  y: between(0, 50),
  width: between(1280, 3840),
  height: between(680, 2160),
});
const anyWindow = fc.record({
  x: between(-2000, 4000),
  y: between(0, 900),
  width: between(1024, 3840),
  height: between(600, 2160),
});

test('on any work area from 1280×680, the game and every map are whole, wide enough and apart', () => {
  fc.assert(
    fc.property(anyArea, anyWindow, between(0, 20), (area, wanted, mapsOpen) => {
      const game = makingRoom(fitToDisplays(wanted, area, [area]), area);
      const map = mapBeside(game, area, mapsOpen);
      for (const bounds of [game, map]) expect(fitToDisplays(bounds, area, [area])).toEqual(bounds);
      expect(overlap(game, map)).toBe(0);
      expect([game.width >= 720, map.width >= 540, map.height >= 360]).toEqual([true, true, true]);
    }),
    { numRuns: 1000 },
  );
});

test('a game with room beside it stays where it is, and one that can slide aside keeps its width', () => {
  const area = { x: 0, y: 0, width: 1920, height: 1040 };
  const atTheRight = { x: 620, y: 100, width: 1280, height: 780 };
  expect(makingRoom(atTheRight, area)).toBe(atTheRight);
  expect(makingRoom({ ...atTheRight, x: 320 }, area)).toMatchObject({ y: 100, width: 1280, height: 780 });
});

test('a game takes its width back unless the player has given it one that it can keep', () => {
  const home = { x: 43, y: 28, width: 1280, height: 712 };
  const aside = { ...home, x: 6, width: 808 };
  const after = (change) => takingRoomBack(home, aside, { ...aside, ...change });
  expect(after({ x: 16, y: 10, width: 810 })).toEqual({ ...home, x: 53, y: 10 });
  expect(after({ width: 760, height: 650 })).toEqual({ ...home, height: 650 });
  expect(after({ width: 1100 })).toEqual({ ...aside, width: 1100 });
});

test('a map that would hide another steps down, and one that would not stays', () => {
  const map = { x: 820, y: 28, width: 540, height: 712 };
  const steps = (count) => ({ ...map, y: 28 + 36 * count, height: 712 - 36 * count });
  expect(belowOtherTitles(map, [map])).toEqual(steps(1));
  expect(belowOtherTitles(map, [steps(1)])).toEqual(steps(2));
  expect(belowOtherTitles(map, [steps(1), map])).toEqual(steps(2));
  expect(belowOtherTitles(steps(1), [map, { ...map, x: 600 }])).toEqual(steps(1));
  expect(belowOtherTitles({ ...map, height: 370 }, [{ ...map, height: 370 }])).toEqual({ ...map, y: 38, height: 360 });
});

test('the page gives way only to a map that hugs its right side and leaves it room', () => {
  const page = { x: 0, y: 0, width: 1366, height: 728 };
  const map = { x: 840, y: 30, width: 520, height: 660 };
  expect(
    [map, { ...map, x: 100 }, { ...map, x: 1400 }, { ...map, x: 400, width: 960 }].map((each) =>
      coveredWidth(page, [each]),
    ),
  ).toEqual([526, 0, 0, 0]);
});

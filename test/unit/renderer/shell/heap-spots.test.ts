import { range } from '../../../../renderer/core/lists';
import { spotsOn } from '../../../../renderer/shell/heap-spots';

test('a heap has a spot of its own for every treasure, however many the games come to have', () => {
  for (const count of range(100)) {
    const spots = spotsOn([100, 70, 40, 10], count);
    expect(new Set(spots.map(({ across, up }) => `${across} ${up}`)).size).toBe(count);
    expect(spots.every(({ across }) => across > 0 && across < 100)).toBe(true);
  }
});

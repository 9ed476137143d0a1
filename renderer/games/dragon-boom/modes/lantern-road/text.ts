import type { RoadBoard } from './rules/road';
export const LOCKED = 'Clear an earlier board to open this one';

export const tipFor = ({ chapter, stop, par }: RoadBoard): string =>
  chapter.tips[stop] ?? `Clear it in ${par} shots for three stars.`;

import './heaps.css';
import type { ReactElement } from 'react';
import heap0 from '../../assets/art/hoard/heap-0.svg?baked=png';
import heap1 from '../../assets/art/hoard/heap-1.svg?baked=png';
import heap2 from '../../assets/art/hoard/heap-2.svg?baked=png';
import heap3 from '../../assets/art/hoard/heap-3.svg?baked=png';
import heap4 from '../../assets/art/hoard/heap-4.svg?baked=png';
import ledge from '../../assets/art/hoard/ledge.svg?baked=png';
import { at, wrapped } from '../core/lists';
import { counted } from '../core/words';
import { hoard } from '../platform/hoard';
import { useObserved } from '../platform/observable';
import { holdBitmap } from '../ui/bitmaps';
import { Treasure } from '../ui/components/treasure';
import { remsWide } from '../ui/format';
import { spotsOn } from './heap-spots';

const SIZES = remsWide(13);
/** Each size of heap, the fewest treasures that it comes with, and the widths of the rows that they lie in. */
// biome-ignore format: a table.
const HEAPS = [
  [0, heap0, []],
  [1, heap1, [54]],
  [4, heap2, [84, 44, 18]],
  [9, heap3, [96, 70, 50, 22]],
  [15, heap4, [102, 84, 72, 46, 18]],
] as const;
const TILTS = [-8, 6, -3, 10, -11, 3, 8];

function Heap({ ids }: { ids: string[] }): ReactElement {
  const [, heap, rows] = HEAPS.findLast(([least]) => ids.length >= least) ?? HEAPS[0];
  const spots = spotsOn(rows, ids.length);
  return (
    <div className="heap">
      <img srcSet={heap} sizes={SIZES} alt="" onLoad={holdBitmap} />
      <img srcSet={ledge} sizes={SIZES} alt="" onLoad={holdBitmap} />
      {ids.map((id, place) => {
        const { across, up } = at(spots, place);
        const rotate = `${TILTS[wrapped(place, TILTS.length)]}deg`;
        const style = { left: `${across}%`, bottom: `${up}%`, zIndex: 100 - Math.round(up), rotate };
        return <Treasure key={id} id={id} rem={2.7} className="treasure" style={style} />;
      })}
    </div>
  );
}

/** The dragon's hoard, on a ledge at either side of it. Each new treasure goes to the smaller heap. */
export function Heaps(): ReactElement {
  const ids = useObserved(hoard).treasures.map(({ id }) => id);
  return (
    <div className="heaps" role="img" aria-label={`The dragon’s hoard: ${counted(ids.length, 'treasure')}`}>
      {[0, 1].map((side) => (
        <Heap key={side} ids={ids.filter((_, place) => place % 2 === side)} />
      ))}
    </div>
  );
}

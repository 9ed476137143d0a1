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
import { Treasure } from '../ui/components/treasure';
import { remsWide } from '../ui/format';

const SIZES = remsWide(13);
/** Each size of heap, and the fewest treasures that it comes with. */
// biome-ignore format: a table.
const HEAPS = [[0, heap0], [1, heap1], [4, heap2], [9, heap3], [15, heap4]] as const;
/** Where each treasure lies, in hundredths of the heap's width and height. They go up as the heap does. */
// biome-ignore format: a table.
const SPOTS = [
  [50, 0], [32, 0], [68, 0],
  [41, 21], [59, 22], [16, 0], [84, 0], [50, 39],
  [24, 19], [76, 19], [33, 39], [67, 39], [50, 58], [4, -2],
  [96, -2], [37, 59], [63, 59], [17, 36], [83, 36], [50, 78],
] as const;
const TILTS = [-8, 6, -3, 10, -11, 3, 8];

function Heap({ ids }: { ids: string[] }): ReactElement {
  const [, heap] = HEAPS.findLast(([least]) => ids.length >= least) ?? HEAPS[0];
  return (
    <div className="heap">
      <img srcSet={heap} sizes={SIZES} alt="" />
      <img srcSet={ledge} sizes={SIZES} alt="" />
      {ids.slice(0, SPOTS.length).map((id, place) => {
        const [across, up] = at(SPOTS, place);
        const rotate = `${TILTS[wrapped(place, TILTS.length)]}deg`;
        const style = { left: `${across}%`, bottom: `${up}%`, zIndex: 100 - up, rotate };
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
